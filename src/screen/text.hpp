// Text measured in cells. Any bytes may come in: what goes out never breaks a layout.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "screen/screen.hpp"

namespace wickdelve::screen {

/// Some UTF-8 in one style.
struct Phrase {
    std::string text;
    Rgb color{208, 204, 196};
    bool bold = false;
};

using Text = std::vector<Phrase>;

/// 2 for CJK and emoji, 0 for what only marks or joins its neighbours, else 1.
int width_of(char32_t glyph);
int width_of(std::string_view text);
int width_of(const Text& text);

/// The glyphs to draw. Control characters become spaces and broken bytes U+FFFD; what has no width is
/// dropped.
std::u32string glyphs_of(std::string_view text);

/// The glyph itself, unless it could not fill a cell.
char32_t printable(char32_t glyph);

std::string to_utf8(char32_t glyph);
std::string plain(const Text& text);

/// These know the Latin, Greek and Cyrillic alphabets: enough to label a key and to search a list.
char32_t lower_case(char32_t letter);
char32_t upper_case(char32_t letter);
std::string lower_case(std::string_view text);

void drop_last_character(std::string& text);

/// At most `width` cells, ending in an ellipsis if anything was cut.
Text clip(const Text& text, int width);

/// At least one line, broken at spaces and newlines, and inside a word only if it is longer than a line.
std::vector<Text> wrap(const Text& text, int width);

}  // namespace wickdelve::screen
