#include "loading/reading/read.hpp"

#include <limits>

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/reading/colors.hpp"

namespace wickdelve {
namespace {

/// The one printable character that `text` consists of, or else 0.
char32_t only_glyph(std::string_view text) {
    const char32_t glyph = count_characters(text) == 1 ? characters_of(text).front() : U'\0';
    return is_control(glyph) ? U'\0' : plain_space(glyph);
}

template <class Limits>
void read_range(Reading& reading, const Json& json, std::string_view label, auto& amount) {
    const Json::Array* pair = json.array();
    if (pair == nullptr && json.integer() == nullptr) {
        reading.wrong_type(json, label, "a whole number, or a range such as [2, 4]");
        return;
    }
    if (pair != nullptr && pair->size() != 2) {
        reading.error(
            json.at,
            fmt::format("{} must be a number or a range, and a range needs two numbers: write 3 or [3, 5]",
                        in_quotes(label)));
        return;
    }
    if (pair != nullptr && pair->front().integer() != nullptr && pair->back().integer() != nullptr &&
        *pair->front().integer() > *pair->back().integer()) {
        reading.error(json.at, fmt::format("a range begins with its lower number: write [{}, {}]",
                                           *pair->back().integer(), *pair->front().integer()));
        return;
    }
    read_number(reading, pair != nullptr ? pair->front() : json, label, Limits::least, Limits::most,
                amount.least);
    amount.most = amount.least;
    if (pair != nullptr) {
        read_number(reading, pair->back(), label, amount.least, Limits::most, amount.most);
    }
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
    reading.presentation.note(json, label);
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
    if (json.string()->size() > longest_text && count_characters(*json.string()) > longest_text) {
        reading.error(json.at,
                      fmt::format("{} is past the limit of {} characters", in_quotes(label), longest_text));
        return;
    }
    text = *json.string();
    reading.presentation.note(json, label, text.empty());
}

std::span<const Json> read_items(Reading& reading, const Json& json, std::string_view label,
                                 std::size_t longest) {
    if (json.array() == nullptr) {
        reading.wrong_type(json, label, "a list in [ ]");
    } else if (json.array()->size() > longest) {
        reading.error(json.at,
                      fmt::format("{} is past the limit of {} in a list", in_quotes(label), longest));
    } else {
        return *json.array();
    }
    return {};
}

std::string name_from_id(std::string id) {
    std::ranges::replace(id, '-', ' ');
    return id;
}

void read(Reading& reading, const Json& json, std::string_view label, Amount& amount) {
    read_range<Count>(reading, json, label, amount);
}

void read(Reading& reading, const Json& json, std::string_view label, SignedAmount& amount) {
    read_range<CounterNumber>(reading, json, label, amount);
}

void read(Reading& reading, const Json& json, std::string_view label, Color& color) {
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, "a colour in quotes");
    } else if (const std::optional<Color> known = color_from_text(*json.string())) {
        color = *known;
        reading.presentation.note(json, label, color == Color{});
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

void read(Reading& reading, const Json& json, std::string_view label, Slot& slot) {
    const Names& slots = reading.names(slot_noun);
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, R"(a word in quotes, such as "weapon")");
    } else if (const std::optional<std::uint16_t> index = slots.find(*json.string())) {
        slot = static_cast<Slot>(*index);
    } else if (!slots.is_incomplete) {
        const std::string hint = choices_for(*json.string(), slots.all);
        reading.error(
            json.at,
            fmt::format("there is no slot {}{}{}", in_quotes(*json.string()), hint,
                        hint.ends_with('?')
                            ? ""
                            : R"(, or one that pack.json adds with "player": { "equipment": [...] })"));
    }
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
                                           choices_for(word, choices)));
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::optional<std::size_t> read_kind_name(Reading& reading, const Json& json, std::string_view kind_field,
                                          std::span<const std::string> kinds) {
    if (const Json* name = json.find(kind_field)) {
        return read_choice(reading, *name, kind_field, kinds);
    }
    const std::array field{std::string{kind_field}};
    for (const JsonMember& member : json.members()) {
        if (!nearest_name(member.key, field).empty()) {
            report_unknown_field(reading, member, field);
            return std::nullopt;
        }
    }
    reading.error(
        json.at,
        fmt::format(R"(this must be an object with the field "{0}", such as {{ "{0}": {1} }})", kind_field,
                    in_quotes(json.string() != nullptr && std::ranges::contains(kinds, *json.string())
                                  ? *json.string()
                                  : kinds.front())));
    return std::nullopt;
}

std::uint16_t read_index(Reading& reading, const Json& json, std::string_view label, std::string_view noun) {
    const Names& names = reading.names(noun);
    if (json.string() == nullptr) {
        reading.wrong_type(json, label, "an id in quotes");
    } else if (const std::optional<std::uint16_t> index = names.find(*json.string())) {
        return *index;
    } else {
        reading.unknown_id(json.at, noun, *json.string());
    }
    return Id<Tag>::none;
}

void read_object(Reading& reading, const Json& json, std::string_view label,
                 std::span<const FieldReader> fields, std::string_view required) {
    if (json.object() == nullptr) {
        reading.wrong_type(json, label, "an object in { }");
        return;
    }
    std::vector<FieldShape> known(fields.size());
    std::ranges::transform(fields, known.begin(), &FieldReader::shape);
    reading.open_objects.emplace_back(label, known);
    bool has_unknown_field = false;
    for (const JsonMember& member : *json.object()) {
        const auto field = std::ranges::find(known, member.key, &FieldShape::name);
        if (reading.has_given_up()) {
            break;
        }
        if (field == known.end()) {
            report_unknown_field(reading, member, known);
            has_unknown_field = true;
        } else if (!member.value.is_null()) {
            const FieldReader& reader = fields[static_cast<std::size_t>(field - known.begin())];
            reader.read(reading, member.value, field->name, reader.member);
        }
    }
    reading.open_objects.pop_back();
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
