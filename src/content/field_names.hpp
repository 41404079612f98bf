// The names that files use for the members of a WICKDELVE_FIELDS struct and the values of a WICKDELVE_ENUM.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "content/model/fields.hpp"

namespace wickdelve {

/// "is_passable, fg" gives "isPassable" and "fg".
std::vector<std::string> camel_case_names(std::string_view list);

/// The names of a struct's fields or an enum's values, in order.
template <class T>
    requires HasFields<T> || NamedEnum<T>
std::span<const std::string> names_of() {
    if constexpr (HasFields<T>) {
        static const std::vector<std::string> names = camel_case_names(T::field_names);
        return names;
    } else {
        static const std::vector<std::string> names = camel_case_names(enum_names(T{}));
        return names;
    }
}

template <NamedEnum Enum>
const std::string& enum_name(Enum value) {
    return names_of<Enum>()[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
std::optional<Enum> enum_named(std::string_view name) {
    const std::span<const std::string> names = names_of<Enum>();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

/// Calls `visit(const std::string& name, member)` for each field in order. `value` may be const.
template <class T, class Visit>
    requires HasFields<std::remove_const_t<T>>
void for_each_field(T& value, Visit visit) {
    [[maybe_unused]] auto name = names_of<std::remove_const_t<T>>().begin();
    std::apply([&](auto&... members) { (visit(*name++, members), ...); }, value.fields());
}

}  // namespace wickdelve
