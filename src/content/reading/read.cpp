#include "content/reading/read.hpp"

#include <limits>

#include <fmt/format.h>

#include "content/reading/colors.hpp"
#include "content/text.hpp"

namespace wickdelve {
namespace {

/// The one printable character that `text` consists of, or else 0.
char32_t only_glyph(std::string_view text) {
    const std::u32string characters = characters_of(text);
    return characters.size() == 1 && !is_control(characters[0]) ? plain_space(characters[0]) : U'\0';
}

void report_unknown_field(Reading& reading, const JsonMember& member, std::span<const FieldReader> fields) {
    std::vector<std::string> names(fields.size());
    std::ranges::transform(fields, names.begin(), &FieldReader::name);
    reading.error(member.at, fmt::format("unknown field {}{}", in_quotes(member.key),
                                         reading.suggest(member.key, names)));
}

}  // namespace

void read(Reading& reading, const Json& json, std::string_view label, bool& truth) {
    if (json.boolean() == nullptr) {
        reading.wrong_type(json, label, "true or false");
        return;
    }
    truth = *json.boolean();
}

void read_number(Reading& reading, const Json& json, std::string_view label, int least, int most,
                 int& number) {
    if (json.integer() == nullptr || *json.integer() < least || *json.integer() > most) {
        reading.wrong_type(json, label, fmt::format("a whole number from {} to {}", least, most));
        return;
    }
    number = static_cast<int>(*json.integer());
}

void read(Reading& reading, const Json& json, std::string_view label, int& number) {
    if (json.integer() == nullptr) {
        reading.wrong_type(json, label, "a whole number");
        return;
    }
    // Plain numbers are cells and floors. One that is far out of range is reported as such by its reader.
    number = static_cast<int>(std::clamp<std::int64_t>(*json.integer(), std::numeric_limits<int>::min(),
                                                       std::numeric_limits<int>::max()));
}

void read(Reading& reading, const Json& json, std::string_view label, char32_t& glyph) {
    glyph = json.string() != nullptr ? only_glyph(*json.string()) : U'\0';
    if (glyph == 0) {
        reading.wrong_type(json, label, "one printable character in quotes");
        glyph = U'?';
    }
}

char32_t read_glyph_key(Reading& reading, const JsonMember& member) {
    const char32_t glyph = only_glyph(member.key);
    if (glyph == 0) {
        reading.error(member.at, in_quotes(member.key) + " must be one printable character");
    }
    return glyph;
}

void read(Reading& reading, const Json& json, std::string_view label, std::string& text) {
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, "text in quotes");
        return;
    }
    text = *json.string();
}

void read(Reading& reading, const Json& json, std::string_view label, Amount& amount) {
    const Json::Array* pair = json.array();
    if (pair == nullptr ? json.integer() == nullptr : pair->size() != 2) {
        reading.wrong_type(json, label, "a whole number, or a range such as [2, 4]");
        return;
    }
    read_number(reading, pair != nullptr ? pair->front() : json, label, Count::least, Count::most,
                amount.least);
    amount.most = amount.least;
    if (pair != nullptr) {
        read_number(reading, pair->back(), label, amount.least, Count::most, amount.most);
    }
}

void read(Reading& reading, const Json& json, std::string_view label, Color& color) {
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, "a colour in quotes");
    } else if (const std::optional<Color> known = color_from_text(*json.string())) {
        color = *known;
    } else {
        const std::string hint = reading.suggest(*json.string(), color_names());
        reading.error(json.at, fmt::format("{} is not a colour{}", in_quotes(*json.string()),
                                           hint.empty() ? "; use a CSS name, #rgb or #rrggbb" : hint));
    }
}

void read(Reading& reading, const Json& json, std::string_view label, Point& point) {
    read_object(reading, json, label, std::array{field_reader("x", point.x), field_reader("y", point.y)},
                "x, y");
}

void read(Reading& reading, const Json& json, std::string_view label, TagId& tag) {
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, "a tag in quotes");
        return;
    }
    tag = reading.tag(*json.string(), json.at, /*defines=*/label == "tags");
}

void read(Reading& /*reading*/, const Json& json, std::string_view /*label*/, const Json*& kept) {
    kept = &json;
}

std::optional<std::size_t> read_choice(Reading& reading, const Json& json, std::string_view label,
                                       std::span<const std::string> choices) {
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, "a word in quotes, such as " + in_quotes(choices.front()));
        return std::nullopt;
    }
    const std::string& word = *json.string();
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end()) {
        reading.error(json.at, fmt::format("{} cannot be {}{}", in_quotes(label), in_quotes(word),
                                           reading.suggest(word, choices)));
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::uint16_t read_index(Reading& reading, const Json& json, std::string_view label, std::string_view noun) {
    const Names& names = reading.names(noun);
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, "an id in quotes");
    } else if (const auto found = names.indices.find(*json.string()); found != names.indices.end()) {
        return found->second;
    } else {
        reading.error(json.at, fmt::format("there is no {} {}{}", noun, in_quotes(*json.string()),
                                           reading.suggest(*json.string(), names.all)));
    }
    return Id<Tag>::none;
}

void read_object(Reading& reading, const Json& json, std::string_view label,
                 std::span<const FieldReader> fields, std::string_view required) {
    if (json.object() == nullptr) {
        reading.wrong_type(json, label, "an object in { }");
        return;
    }
    bool has_unknown_field = false;
    for (const JsonMember& member : *json.object()) {
        const auto field = std::ranges::find(fields, member.key, &FieldReader::name);
        if (field == fields.end()) {
            report_unknown_field(reading, member, fields);
            has_unknown_field = true;
        } else if (!member.value.is_null()) {
            field->read(reading, member.value, field->name, field->member);
        }
    }
    if (has_unknown_field) {
        return;  // it is most likely the missing one, misspelt
    }
    for (const std::string& name : camel_case_names(required)) {
        if (const Json* given = json.find(name); given == nullptr || given->is_null()) {
            reading.error(json.at, "this needs the field " + in_quotes(name));
        }
    }
}

}  // namespace wickdelve
