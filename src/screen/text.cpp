#include "screen/text.hpp"

#include <span>
#include <utf8.h>

namespace wickdelve::screen {
namespace {

std::u32string code_points(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

bool is_control(char32_t glyph) {
    return glyph < U' ' || (glyph >= 0x7F && glyph < 0xA0) || glyph == 0x2028 || glyph == 0x2029;
}

/// One character of a Text.
struct Letter {
    char32_t glyph;
    const Phrase* style;
};

std::vector<Letter> letters_of(const Text& text) {
    std::vector<Letter> letters;
    for (const Phrase& phrase : text) {
        for (const char32_t glyph : code_points(phrase.text)) {
            letters.push_back({glyph, &phrase});
        }
    }
    return letters;
}

Text text_of(std::span<const Letter> letters) {
    Text text;
    const Phrase* style = nullptr;
    for (const Letter& letter : letters) {
        if (letter.style != style) {
            style = letter.style;
            text.push_back({"", style->color, style->bold});
        }
        utf8::append(letter.glyph, text.back().text);
    }
    return text;
}

std::size_t count_that_fit(std::span<const Letter> letters, int width) {
    std::size_t count = 0;
    while (count < letters.size() && (width -= width_of(letters[count].glyph)) >= 0) {
        ++count;
    }
    return count;
}

/// Where the first line ends.
std::size_t line_break(std::span<const Letter> letters, int width) {
    const std::size_t fitting = std::max<std::size_t>(count_that_fit(letters, width), 1);
    std::size_t last_space = 0;
    for (std::size_t index = 0; index <= fitting; ++index) {
        if (index == letters.size() || letters[index].glyph == U'\n') {
            return index;
        }
        if (letters[index].glyph == U' ') {
            last_space = index;
        }
    }
    return last_space > 0 ? last_space : fitting;
}

/// A run of capitals whose small letters follow in the same order.
struct Alphabet {
    char32_t first;
    char32_t last;
    char32_t first_small;
};

constexpr Alphabet alphabets[] = {{U'A', U'Z', U'a'}, {U'À', U'Ö', U'à'}, {U'Ø', U'Þ', U'ø'},
                                  {U'Α', U'Ρ', U'α'}, {U'Σ', U'Ω', U'σ'}, {U'Ѐ', U'Џ', U'ѐ'},
                                  {U'А', U'Я', U'а'}};

}  // namespace

int width_of(std::string_view text) {
    int width = 0;
    for (const char32_t glyph : code_points(text)) {
        width += width_of(glyph);
    }
    return width;
}

int width_of(const Text& text) {
    int width = 0;
    for (const Phrase& phrase : text) {
        width += width_of(phrase.text);
    }
    return width;
}

char32_t printable(char32_t glyph) {
    return is_control(glyph) ? U' ' : width_of(glyph) == 0 ? U'\uFFFD' : glyph;
}

std::u32string glyphs_of(std::string_view text) {
    std::u32string glyphs;
    for (const char32_t glyph : code_points(text)) {
        if (width_of(glyph) > 0) {
            glyphs.push_back(printable(glyph));
        }
    }
    return glyphs;
}

std::string to_utf8(char32_t glyph) {
    std::string text;
    utf8::unchecked::append(glyph, std::back_inserter(text));
    return text;
}

std::string plain(const Text& text) {
    std::string joined;
    for (const Phrase& phrase : text) {
        joined += phrase.text;
    }
    return joined;
}

char32_t lower_case(char32_t letter) {
    for (const Alphabet& alphabet : alphabets) {
        if (letter >= alphabet.first && letter <= alphabet.last) {
            return letter - alphabet.first + alphabet.first_small;
        }
    }
    return letter;
}

char32_t upper_case(char32_t letter) {
    for (const Alphabet& alphabet : alphabets) {
        if (letter >= alphabet.first_small &&
            letter - alphabet.first_small <= alphabet.last - alphabet.first) {
            return letter - alphabet.first_small + alphabet.first;
        }
    }
    return letter;
}

std::string lower_case(std::string_view text) {
    std::string lowered;
    for (const char32_t letter : code_points(text)) {
        utf8::append(lower_case(letter), lowered);
    }
    return lowered;
}

void drop_last_character(std::string& text) {
    std::u32string letters = code_points(text);
    if (!letters.empty()) {
        letters.pop_back();
    }
    text = utf8::utf32to8(letters);
}

Text clip(const Text& text, int width) {
    if (width_of(text) <= width) {
        return text;
    }
    if (width <= 0) {
        return {};
    }
    std::vector<Letter> letters = letters_of(text);
    letters.resize(count_that_fit(letters, width - 1) + 1);
    letters.back().glyph = U'…';
    return text_of(letters);
}

std::vector<Text> wrap(const Text& text, int width) {
    const std::vector<Letter> letters = letters_of(text);
    std::span<const Letter> rest{letters};
    std::vector<Text> lines;
    while (!rest.empty()) {
        const std::size_t end = line_break(rest, width);
        lines.push_back(text_of(rest.first(end)));
        rest = rest.subspan(end);
        while (!rest.empty() && rest.front().glyph == U' ') {
            rest = rest.subspan(1);
        }
        if (!rest.empty() && rest.front().glyph == U'\n') {
            rest = rest.subspan(1);
        }
    }
    if (lines.empty()) {
        lines.emplace_back();
    }
    return lines;
}

}  // namespace wickdelve::screen
