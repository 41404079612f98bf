// Writes the format as docs/reference.md.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/reference/pages.hpp"
#include "content/text.hpp"
#include "loading/reading/read.hpp"

namespace wickdelve::reference {
namespace {

std::string default_in_words(const Field& field) {
    if (field.is_required) {
        return "required";
    }
    if (field.fallback.is_null()) {
        return field.fallback_words;
    }
    return fmt::format("`{}`", field.fallback.is_string() ? field.fallback.get<std::string>()
                                                          : field.fallback.dump());
}

/// A kind's type is "effect.damage". Its heading has both words, since some kinds share a name with a struct.
std::string definition_text(const std::string& type, const Definition& definition) {
    const std::size_t dot = type.find('.');
    const std::string heading = dot == std::string::npos
                                    ? "### " + definition.title
                                    : fmt::format("#### The {} `{}`", type.substr(0, dot), definition.title);
    std::string text = fmt::format("\n{}\n\n{}\n", heading, definition.about);
    if (definition.is_enum) {
        text += "\n| Value | Means |\n| --- | --- |\n";
    } else if (!definition.fields.empty()) {
        text += "\n| Field | Holds | Default | Means |\n| --- | --- | --- | --- |\n";
    }
    for (const Field& field : definition.fields) {
        const std::string middle =
            definition.is_enum ? "" : fmt::format(" {} | {} |", field.form.words, default_in_words(field));
        text += fmt::format("| `{}` |{} {} |\n", field.name, middle, field.description);
    }
    return text;
}

std::string values_chapter() {
    return fmt::format(R"(
## Values

| Value | Written as |
| --- | --- |
| amount | `3`, or `[2, 4]` for an even draw from a range. Each number is from {} to {} |
| colour | A CSS name in any letter case, `#rgb` or `#rrggbb` |
| glyph | One printable character |
| id | The `id` of an entry of that section. Terrain is named by its key |
| point | `{{ "x": 3, "y": 1 }}`: a column and a row, from 0 at the top left |
| signed amount | An amount that may be below zero, or as large as a million |
| tag | Any word. Listing it in the `tags` of terrain or a monster defines it |
| text | At most {} characters |

A field that is left out, or is `null`, has its default.
)",
                       Count::least, Count::most, longest_text);
}

}  // namespace

std::string reference_page(const Format& format) {
    std::vector<std::string> contents{"[Values](#values)"};
    std::string chapters = values_chapter();
    for (const Chapter& chapter : format.chapters) {
        std::string anchor = lower_case(chapter.title);
        std::erase_if(anchor, [](char character) { return character == ',' || character == '\''; });
        std::ranges::replace(anchor, ' ', '-');
        contents.push_back(fmt::format("[{}](#{})", chapter.title, anchor));
        chapters += fmt::format("\n## {}\n", chapter.title);
        for (const std::string& type : chapter.definitions) {
            if (const auto found = format.definitions.find(type); found != format.definitions.end()) {
                chapters += definition_text(type, found->second);
            }
        }
    }
    return fmt::format(
        "<!-- Generated from src/content and docs/descriptions.json. To update it, run: {} -->\n"
        "# Reference\n\nEvery field of [packs](packs.md) and [maps](maps.md), and every effect and "
        "behaviour.\n\n{}\n{}",
        how_to_regenerate, fmt::join(contents, " · "), chapters);
}

}  // namespace wickdelve::reference
