// What to say of a field that an object cannot have: where it belongs, what was meant, or what there is.
#pragma once

#include "content/field_names.hpp"
#include "content/json.hpp"

namespace wickdelve {

class Reading;

/// A field, and what may be written inside it.
struct FieldShape {
    std::string_view name;
    std::vector<FieldShape> (*inner)() = nullptr;  ///< the fields of an object, or the words of a list
    bool is_word = false;
};

template <HasFields T>
std::vector<FieldShape> shapes_of_fields();

template <NamedEnum Enum>
std::vector<FieldShape> shapes_of_words() {
    std::vector<FieldShape> shapes;
    for (const std::string& name : names_of<Enum>()) {
        shapes.push_back({.name = name, .is_word = true});
    }
    return shapes;
}

template <class T>
FieldShape shape_of_field(std::string_view name) {
    if constexpr (HasFields<T>) {
        return {name, shapes_of_fields<T>};
    } else if constexpr (requires(T optional) { optional.has_value(); }) {
        return shape_of_field<typename T::value_type>(name);
    } else if constexpr (requires(T list) { enum_names(list.front()); }) {
        return {name, shapes_of_words<typename T::value_type>};
    } else {
        return {name};
    }
}

template <HasFields T>
std::vector<FieldShape> shapes_of_fields() {
    std::vector<FieldShape> shapes;
    T plain;
    for_each_field(plain, [&]<class Member>(const std::string& name, Member&) {
        shapes.push_back(shape_of_field<Member>(name));
    });
    return shapes;
}

void report_unknown_field(Reading& reading, const JsonMember& member, std::span<const FieldShape> known);
void report_unknown_field(Reading& reading, const JsonMember& member, std::span<const std::string> known);

}  // namespace wickdelve
