#include <catch2/catch_test_macros.hpp>

#include "platform/terminal/cell_style.hpp"
#include "platform/terminal/sequences.hpp"

namespace wickdelve::platform {
namespace {

template <class ConsoleVerb>
ConsoleVerb decoded(const std::string& sequence) {
    return std::get<ConsoleVerb>(decode_sequence(sequence).value());
}

TEST_CASE("escape sequences give keys and their modifiers") {
    CHECK(decoded<screen::KeyDown>("[1;2D").shift);
    CHECK_FALSE(decoded<screen::KeyDown>("[1;2D").control);
    CHECK(decoded<screen::KeyDown>("[1;5C").control);
    CHECK(decoded<screen::KeyDown>("[1;5C").code == "ArrowRight");
    CHECK(decoded<screen::KeyDown>("Oc").control);
    CHECK(decoded<screen::KeyDown>("Ow").code == "Numpad7");
    CHECK(decoded<screen::KeyDown>("[E").code == "Numpad5");
    CHECK(decoded<screen::KeyDown>("[6~").code == "PageDown");
    CHECK(decoded<screen::KeyDown>("Ok").character == U'+');
}

TEST_CASE("mouse reports give the middle of a cell, however far to the right") {
    const auto click = decoded<screen::Pointer>("[<2;300;1M");
    CHECK(click.phase == screen::Pointer::Phase::down);
    CHECK(click.kind == screen::Pointer::Kind::right_button);
    CHECK(click.x == 299.5F);
    CHECK(click.y == 0.5F);
    CHECK(decoded<screen::Pointer>("[<0;1;1m").phase == screen::Pointer::Phase::up);
    CHECK(decoded<screen::Pointer>("[<35;1;1M").phase == screen::Pointer::Phase::moved);
    CHECK(decoded<screen::Pointer>("[<16;1;1M").kind == screen::Pointer::Kind::right_button);
    CHECK(decoded<screen::Wheel>("[<64;1;1M").notches == -1);
}

TEST_CASE("a mouse report of the old form is read whole, and is no key") {
    CHECK_FALSE(is_whole_sequence("[M"));
    CHECK(decoded<screen::Pointer>("[MCdw").phase == screen::Pointer::Phase::moved);
    const auto click = decoded<screen::Pointer>("[M \xE8!");
    CHECK(click.phase == screen::Pointer::Phase::down);
    CHECK(click.x == 199.5F);
    CHECK(click.y == 0.5F);
    CHECK(decoded<screen::Pointer>("[M#!!").phase == screen::Pointer::Phase::up);
    CHECK(decoded<screen::KeyDown>("OM").code == "Enter");
}

TEST_CASE("sequences that mean nothing here give nothing") {
    for (const char* sequence : {"", "[", "[I", "[?62;4c", "[200~", "[<0;1M", "[<1;1;1M", "[<66;1;1M", "[1;5",
                                 "[1;3D", "[99999999999~"}) {
        CAPTURE(sequence);
        CHECK_FALSE(decode_sequence(sequence));
    }
}

TEST_CASE("no terminal draws a visible glyph in its background's colour") {
    std::vector<screen::Rgb> colors;
    Rect{0, 0, 25, 5}.for_each([&](Point at) {
        const auto level = [](int step) { return static_cast<std::uint8_t>(step * 60); };
        colors.push_back({level(at.x / 5), level(at.x % 5), level(at.y)});
    });
    for (const ColorDepth depth : {ColorDepth::eight, ColorDepth::sixteen, ColorDepth::direct}) {
        for (const screen::Rgb fg : colors) {
            REQUIRE(std::ranges::none_of(colors, [&](screen::Rgb bg) {
                const CellStyle ink = ink_for({U'#', fg, bg}, depth);
                return fg != bg && ink.fg == ink.bg;
            }));
        }
    }
}

TEST_CASE("with few colours or none, danger still stands out and memory is still dim") {
    const screen::Cell marked{.glyph = U'<', .fg = {255, 140, 130}, .bg = {90, 16, 20}, .stands_out = true};
    const screen::Cell remembered{.glyph = U'#', .fg = {100, 104, 150}, .bg = {20, 22, 36}};
    CHECK(ink_for(marked, ColorDepth::none).reverse);
    CHECK(ink_for(marked, ColorDepth::eight).bg == 1);
    CHECK(ink_for(remembered, ColorDepth::none) == CellStyle{.dim = true});
    CHECK(ink_for(remembered, ColorDepth::sixteen) == CellStyle{.fg = 8});
}

}  // namespace
}  // namespace wickdelve::platform
