#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "screen/color.hpp"

namespace wickdelve::screen {
namespace {

std::vector<Rgb> colors_across_the_cube() {
    constexpr std::uint8_t levels[] = {0, 40, 110, 180, 255};
    std::vector<Rgb> colors;
    for (const std::uint8_t r : levels) {
        for (const std::uint8_t g : levels) {
            for (const std::uint8_t b : levels) {
                colors.push_back({r, g, b});
            }
        }
    }
    return colors;
}

}  // namespace

TEST_CASE("contrast agrees with WCAG's figures") {
    CHECK(std::abs(contrast({0, 0, 0}, {255, 255, 255}) - 21) < 0.01F);
    CHECK(contrast({0x76, 0x76, 0x76}, {255, 255, 255}) >= readable_contrast);
    CHECK(contrast({0x77, 0x77, 0x77}, {255, 255, 255}) < readable_contrast);
}

TEST_CASE("a mix has its ends") {
    CHECK(mix({10, 20, 30}, {200, 100, 0}, 0) == Rgb{10, 20, 30});
    CHECK(mix({10, 20, 30}, {200, 100, 0}, 1) == Rgb{200, 100, 0});
    CHECK(mix({0, 0, 0}, {200, 100, 0}, 0.5F) == Rgb{100, 50, 0});
}

TEST_CASE("a colour is changed only if it must be, and keeps its hue") {
    CHECK(readable({255, 230, 150}, background) == Rgb{255, 230, 150});
    const Rgb green = readable({0, 100, 0}, background);
    CHECK((green.g > 100 && green.r == 0 && green.b == 0));
}

TEST_CASE("any colour can be made readable on any other, and stays so in 256 colours") {
    int failures = 0;
    const std::vector<Rgb> colors = colors_across_the_cube();
    for (const Rgb bg : colors) {
        for (const Rgb wanted : colors) {
            const Rgb fg = readable(wanted, bg);
            const float in_256 =
                contrast(color_of_256(foreground_of_256(fg, bg)), color_of_256(nearest_of_256(bg)));
            failures += std::min(contrast(fg, bg), in_256) < readable_contrast ? 1 : 0;
        }
    }
    CHECK(failures == 0);
}

TEST_CASE("each of the 256 colours is nearest to itself, and a dark brown is not olive") {
    for (int index = 16; index < 256; ++index) {
        CHECK(color_of_256(nearest_of_256(color_of_256(index))) == color_of_256(index));
    }
    const Rgb brown = color_of_256(nearest_of_256({70, 52, 36}));
    CHECK(brown.g - brown.b < 40);
}

}  // namespace wickdelve::screen
