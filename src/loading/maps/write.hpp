// Writes definitions back as the JSON that they are read from, on one line and without their defaults.
#pragma once

#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/atlas/atlas.hpp"
#include "content/field_names.hpp"
#include "content/text.hpp"
#include "loading/reading/demands.hpp"

namespace wickdelve {

struct Writing {
    const Pack* pack = nullptr;
    std::function<std::string(TerrainId)> terrain_key;
};

/// Only the fields that differ from `implied`, those that are required, and those named in `always`.
template <HasFields T>
void add_members(std::vector<std::string>& members, const Writing& writing, const T& value, const T& implied,
                 std::span<const std::string_view> always = {}) {
    std::vector<std::string> implied_texts;
    for_each_field(implied, [&](const std::string& /*name*/, const auto& member) {
        implied_texts.push_back(json_of(writing, member));
    });
    const std::vector<std::string> required = camel_case_names(required_fields<T>);
    std::size_t index = 0;
    for_each_field(value, [&](const std::string& name, const auto& member) {
        const std::string text = json_of(writing, member);
        if (text != implied_texts[index++] || std::ranges::count(required, name) > 0 ||
            std::ranges::count(always, name) > 0) {
            members.push_back(fmt::format(R"("{}": {})", name, text));
        }
    });
}

inline std::string json_object(const std::vector<std::string>& members) {
    return fmt::format("{{ {} }}", fmt::join(members, ", "));
}

inline std::string json_of(const Writing& /*writing*/, const std::string& text) {
    return json_string(text);
}

inline std::string json_of(const Writing& /*writing*/, Amount amount) {
    return amount.least == amount.most ? fmt::format("{}", amount.least)
                                       : fmt::format("[{}, {}]", amount.least, amount.most);
}

inline std::string json_of(const Writing& writing, SignedAmount amount) {
    return json_of(writing, Amount{amount.least, amount.most});
}

inline std::string json_of(const Writing& /*writing*/, Color color) {
    return fmt::format(R"("#{:02x}{:02x}{:02x}")", color.r, color.g, color.b);
}

inline std::string json_of(const Writing& /*writing*/, Point point) {
    return fmt::format(R"({{ "x": {}, "y": {} }})", point.x, point.y);
}

template <std::integral T>
std::string json_of(const Writing& /*writing*/, T value) {
    if constexpr (std::same_as<T, char32_t>) {
        return json_string(utf8_of(value));
    } else {
        return fmt::format("{}", value);
    }
}

template <int Least, int Most>
std::string json_of(const Writing& writing, Bounded<Least, Most> number) {
    return json_of(writing, number.value);
}

template <NamedEnum Enum>
std::string json_of(const Writing& /*writing*/, Enum value) {
    return json_string(enum_name(value));
}

template <class T>
std::string json_of(const Writing& writing, Id<T> id) {
    if constexpr (std::same_as<T, Terrain>) {
        return id ? json_string(writing.terrain_key(id)) : "null";
    } else if constexpr (std::same_as<T, DrawnMap>) {
        return id ? json_string(writing.pack->atlas->maps[id].id) : "null";
    } else {
        return id ? json_string((*writing.pack)[id].id) : "null";
    }
}

template <class T>
std::string json_of(const Writing& writing, const std::optional<T>& value) {
    return value ? json_of(writing, *value) : "null";
}

template <class T>
std::string json_of(const Writing& writing, const std::vector<T>& list) {
    std::vector<std::string> items(list.size());
    std::ranges::transform(list, items.begin(), [&](const T& item) { return json_of(writing, item); });
    return fmt::format("[{}]", fmt::join(items, ", "));
}

template <HasFields T>
std::string json_of(const Writing& writing, const T& value) {
    std::vector<std::string> members;
    if constexpr (requires { T::kind_field; }) {
        std::visit(
            [&]<class Kind>(const Kind& kind) {
                members.push_back(fmt::format(R"("{}": "{}")", T::kind_field, Kind::name));
                add_members(members, writing, kind, Kind{});
            },
            value.kind);
    }
    add_members(members, writing, value, T{});
    return json_object(members);
}

}  // namespace wickdelve
