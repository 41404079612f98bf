// Finds text that a font would show as boxes.
#include <set>

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/advice.hpp"

namespace wickdelve {
namespace {

/// These hold ids, or characters that only stand for something else.
bool is_never_shown(std::string_view field) {
    return std::ranges::contains(
        std::array<std::string_view, 7>{"$schema", "art", "id", "legend", "rows", "tags", "terrainRows"},
        field);
}

struct MissingCharacters {
    const std::function<bool(char32_t)>& font_has;
    std::set<char32_t> all;
    char32_t first = 0;
    Position first_at;

    void search(std::string_view text, Position at) {
        for (const char32_t character : characters_of(text)) {
            if (character > U'~' && !is_control(character) && !is_invisible(character) &&
                !font_has(plain_space(character))) {
                if (all.empty()) {
                    first = character;
                    first_at = at;
                }
                all.insert(character);
            }
        }
    }

    void search(const Json& json) {
        if (const std::string* text = json.string()) {
            search(*text, json.at);
        } else if (const Json::Array* list = json.array()) {
            std::ranges::for_each(*list, [&](const Json& item) { search(item); });
        }
        for (const JsonMember& member : json.members()) {
            // A terrain's key is its glyph, unless it gives another.
            if (member.value.find("glyph") == nullptr && member.value.find("drawnAs") == nullptr) {
                search(member.key, member.at);
            }
            if (!is_never_shown(member.key) && (member.key != "glyph" || json.find("drawnAs") == nullptr)) {
                search(member.value);
            }
        }
    }
};

}  // namespace

Problems check_font(std::span<const SourceFile> files, const std::function<bool(char32_t)>& font_has) {
    Problems problems;
    for (const SourceFile& file : files) {
        const bool is_ascii = std::ranges::all_of(file.bytes, [](unsigned char byte) { return byte <= '~'; });
        if (!lower_case(file.name).ends_with(".json") || (is_ascii && !file.bytes.contains("\\u"))) {
            continue;
        }
        MissingCharacters missing{font_has};
        if (const auto json = parse_json(file.name, file.bytes)) {
            missing.search(*json);
        }
        if (!missing.all.empty()) {
            problems.push_back(
                {file.name, missing.first_at.line, missing.first_at.column,
                 fmt::format("the window's font lacks {} ({}){}, and shows a box instead",
                             in_quotes(utf8_of(missing.first)), code_point_name(missing.first),
                             missing.all.size() > 1 ? fmt::format(" and {} more of this file's characters",
                                                                  missing.all.size() - 1)
                                                    : ""),
                 Severity::warning});
        }
    }
    return problems;
}

}  // namespace wickdelve
