#include <catch2/catch_test_macros.hpp>

#include "screen/canvas.hpp"

namespace wickdelve::screen {
namespace {

std::vector<std::string> wrapped(const std::string& text, int width) {
    std::vector<std::string> lines;
    for (const Text& line : wrap({{text}}, width)) {
        lines.push_back(plain(line));
    }
    return lines;
}

const std::vector<std::string> awkward_texts{
    "Café à l'Œuf",
    "Cafe\u0301 de\u0301compose\u0301",
    "Подземелье и крысы",
    "深い迷宮のねずみ",
    "던전 쥐",
    "🔥🕯️ 👩‍👩‍👧 🇫🇷 👍🏽",
    "bell\a tab\t escape\x1b[31m \u009b",
    std::string{"nul\0nul", 7},
    "broken \xff\xc3 bytes",
    "\u202Eright to left",
};

}  // namespace

TEST_CASE("text is measured in cells") {
    CHECK(width_of("rat") == 3);
    CHECK(width_of("крыса") == 5);
    CHECK(width_of("e\u0301") == 1);
    CHECK(width_of("迷宮") == 4);
    CHECK(width_of("🔥") == 2);
    CHECK(width_of("☼▲≈×…") == 5);
}

TEST_CASE("control characters and broken bytes never reach a cell") {
    CHECK(glyphs_of("a\x1b[0m\n\u009b") == U"a [0m  ");
    CHECK(glyphs_of("a\xffz") == U"a\uFFFDz");
    CHECK(glyphs_of("\u202Ea\u200D") == U"a");
    CHECK(printable(U'\u0301') == U'\uFFFD');
}

TEST_CASE("lines break at spaces and newlines, and inside only a word that is too long") {
    using Lines = std::vector<std::string>;
    CHECK(wrapped("the rat bites you", 7) == Lines{"the rat", "bites", "you"});
    CHECK(wrapped("one\n\ntwo", 9) == Lines{"one", "", "two"});
    CHECK(wrapped("bellringer", 4) == Lines{"bell", "ring", "er"});
    CHECK(wrapped("深い迷宮", 5) == Lines{"深い", "迷宮"});
    CHECK(wrapped("", 5) == Lines{""});
    CHECK(wrapped("深い", 0).size() == 2);
}

TEST_CASE("wrapping keeps each phrase's style") {
    const std::vector<Text> lines = wrap({{"red ", {255, 0, 0}}, {"bold words", {0, 0, 255}, true}}, 8);
    REQUIRE(lines.size() == 2);
    CHECK(lines[0][0].color == Rgb{255, 0, 0});
    CHECK(lines[1][0].text == "words");
    CHECK(lines[1][0].bold);
}

TEST_CASE("clipping shows that it has cut") {
    CHECK(plain(clip({{"lantern"}}, 7)) == "lantern");
    CHECK(plain(clip({{"lantern"}}, 5)) == "lant…");
    CHECK(plain(clip({{"深い迷宮"}}, 4)) == "深…");
    CHECK(clip({{"lantern"}}, 0).empty());
}

TEST_CASE("no text leaves its width, at any width") {
    for (const std::string& text : awkward_texts) {
        for (int width = 2; width < 20; ++width) {
            for (const Text& line : wrap({{text}}, width)) {
                CHECK(width_of(line) <= width);
            }
            Screen screen{24, 1};
            Canvas canvas{screen};
            CHECK(canvas.write({1, 0}, width, {{text}}) <= width);
            CHECK(screen[{0, 0}] == Cell{});
            CHECK(screen[{width + 1, 0}] == Cell{});
        }
    }
}

TEST_CASE("writing over half of a wide glyph blanks its other half") {
    Screen screen{5, 1};
    Canvas canvas{screen};
    canvas.write({0, 0}, 9, {{"迷宮鼠"}});
    CHECK(screen[{4, 0}].glyph == U' ');
    canvas.write({1, 0}, 2, {{"ab"}});
    std::u32string row;
    for (const Cell& cell : screen.cells()) {
        CHECK(cell.span == Span::single);
        row += cell.glyph;
    }
    CHECK(row == U" ab  ");
}

TEST_CASE("letter case is known beyond ASCII") {
    CHECK(lower_case("RAT Éel КРЫСА ×") == "rat éel крыса ×");
    CHECK(upper_case(U'ц') == U'Ц');
}

}  // namespace wickdelve::screen
