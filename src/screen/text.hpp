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

std::string to_utf8(char32_t glyph);
std::string plain(const Text& text);

/// With its first letter in upper case, and all in lower case. Both know only ASCII.
std::string capitalised(std::string text);
std::string lower_case(std::string text);

void drop_last_character(std::string& text);

/// At most `width` cells, ending in an ellipsis if anything was cut.
Text clip(const Text& text, int width);

/// At least one line, broken at spaces and newlines, and inside a word only if it is longer than a line.
std::vector<Text> wrap(const Text& text, int width);

}  // namespace wickdelve::screen
