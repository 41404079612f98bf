// Reads JSON into any value that definitions are made of. A struct is read through its list of fields, so a
// new field needs nothing here. `label` is the field's name, for messages. After a problem, or a null, the
// value keeps its default.
#pragma once

#include <wickdelve/grid/point.hpp>

#include "content/field_names.hpp"
#include "loading/reading/demands.hpp"
#include "loading/reading/reading.hpp"

namespace wickdelve {

/// In characters, for any name, description or message.
inline constexpr std::size_t longest_text = 4096;

void read(Reading& reading, const Json& json, std::string_view label, bool& truth);
void read(Reading& reading, const Json& json, std::string_view label, int& number);
void read(Reading& reading, const Json& json, std::string_view label, char32_t& glyph);
void read(Reading& reading, const Json& json, std::string_view label, std::string& text);
void read(Reading& reading, const Json& json, std::string_view label, Amount& amount);
void read(Reading& reading, const Json& json, std::string_view label, SignedAmount& amount);
void read(Reading& reading, const Json& json, std::string_view label, Color& color);
void read(Reading& reading, const Json& json, std::string_view label, Point& point);
void read(Reading& reading, const Json& json, std::string_view label, TagId& tag);
void read(Reading& reading, const Json& json, std::string_view label, Slot& slot);
/// Keeps the JSON itself, for a part that is read by hand.
void read(Reading& reading, const Json& json, std::string_view label, const Json*& kept);

void read_number(Reading& reading, const Json& json, std::string_view label, int least, int most,
                 int& number);
std::optional<std::size_t> read_choice(Reading& reading, const Json& json, std::string_view label,
                                       std::span<const std::string> choices);
std::optional<std::size_t> read_kind_name(Reading& reading, const Json& json, std::string_view kind_field,
                                          std::span<const std::string> kinds);
std::uint16_t read_index(Reading& reading, const Json& json, std::string_view label, std::string_view noun);
/// The character that an object's key consists of, or else 0.
char32_t read_glyph_key(Reading& reading, const JsonMember& member);
/// The items of a list of at most `longest`, or else none.
std::span<const Json> read_items(Reading& reading, const Json& json, std::string_view label,
                                 std::size_t longest);

/// The name of an entry that gives none: "cave-bear" is a cave bear.
std::string name_from_id(std::string id);

/// A member with its type erased, so that the work of reading an object is compiled once.
struct FieldReader {
    FieldShape shape;
    void* member = nullptr;
    void (*read)(Reading&, const Json&, std::string_view, void*) = nullptr;
};

/// `required` names, between commas, the fields that must be there.
void read_object(Reading& reading, const Json& json, std::string_view label,
                 std::span<const FieldReader> fields, std::string_view required);

/// A value with the place that it was read from, for checks that come later.
template <class T>
struct Located {
    T value;
    Position at{.line = 0};  ///< on no line, if the file does not give it
};

template <class T>
FieldReader field_reader(std::string_view name, T& member) {
    return {shape_of_field<T>(name), &member,
            [](Reading& reading, const Json& json, std::string_view label, void* erased) {
                read(reading, json, label, *static_cast<T*>(erased));
            }};
}

template <HasFields T>
void add_field_readers(std::vector<FieldReader>& fields, T& value) {
    for_each_field(
        value, [&](const std::string& name, auto& member) { fields.push_back(field_reader(name, member)); });
}

template <int Least, int Most>
void read(Reading& reading, const Json& json, std::string_view label, Bounded<Least, Most>& number) {
    read_number(reading, json, label, Least, Most, number.value);
}

template <class T>
void read(Reading& reading, const Json& json, std::string_view label, Id<T>& id) {
    static_assert(!noun_of<T>.empty(), "give this table a noun in reading.hpp");
    id.index = read_index(reading, json, label, noun_of<T>);
}

template <NamedEnum Enum>
void read(Reading& reading, const Json& json, std::string_view label, Enum& value) {
    if (const auto index = read_choice(reading, json, label, names_of<Enum>())) {
        value = static_cast<Enum>(*index);
    }
}

template <class T>
void read(Reading& reading, const Json& json, std::string_view label, std::optional<T>& value) {
    read(reading, json, label, value.emplace());
}

template <class T>
void read(Reading& reading, const Json& json, std::string_view label, Located<T>& located) {
    located.at = json.at;
    read(reading, json, label, located.value);
}

/// An item with an error keeps its place, so that later checks can point at those after it.
template <class T>
void read(Reading& reading, const Json& json, std::string_view label, std::vector<T>& list) {
    list.clear();
    for (const Json& item : read_items(reading, json, label, longest_list<T>)) {
        if (!reading.has_given_up()) {
            read(reading, item, label, list.emplace_back());
        }
    }
}

template <class T>
void read(Reading& reading, const Json& json, std::string_view label, std::map<char32_t, T>& legend) {
    if (json.object() == nullptr) {
        reading.wrong_type(json, label, "an object in { }");
        return;
    }
    for (const JsonMember& member : *json.object()) {
        read(reading, member.value, member.key, legend[read_glyph_key(reading, member)]);
    }
}

/// Makes `kind` the alternative that the object's field `kind_field` names. False if it names none.
template <class... Kinds>
bool read_kind(Reading& reading, const Json& json, std::string_view kind_field,
               std::variant<Kinds...>& kind) {
    static const std::vector<std::string> names{std::string{Kinds::name}...};
    const std::optional<std::size_t> index = read_kind_name(reading, json, kind_field, names);
    if (index) {
        ((Kinds::name == names[*index] ? void(kind.template emplace<Kinds>()) : void()), ...);
    }
    return index.has_value();
}

template <HasFields T>
void read(Reading& reading, const Json& json, std::string_view label, T& value) {
    std::vector<FieldReader> fields;
    std::string_view required = required_fields<T>;
    const Json* kind_name = nullptr;
    if constexpr (requires { T::kind_field; }) {
        if (!read_kind(reading, json, T::kind_field, value.kind)) {
            return;
        }
        fields.push_back(field_reader(T::kind_field, kind_name));
        std::visit(
            [&]<class Kind>(Kind& kind) {
                add_field_readers(fields, kind);
                required = required_fields<Kind>;
            },
            value.kind);
    }
    add_field_readers(fields, value);
    read_object(reading, json, label, fields, required);
    if constexpr (requires { review(reading, json, value); }) {
        review(reading, json, value);
    }
}

}  // namespace wickdelve
