#include "screen/color.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wickdelve::screen {
namespace {

constexpr Rgb pure_black{0, 0, 0};
constexpr Rgb pure_white{255, 255, 255};

/// Relative luminance, as WCAG defines it.
float luminance(Rgb color) {
    static const std::array<float, 256> linear = [] {
        std::array<float, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            const float share = static_cast<float>(level) / 255;
            table[level] = share <= 0.04045F ? share / 12.92F : std::pow((share + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    return (0.2126F * linear[color.r]) + (0.7152F * linear[color.g]) + (0.0722F * linear[color.b]);
}

/// The same hue, as bright as it can be.
Rgb brightest(Rgb color) {
    const int peak = std::max({color.r, color.g, color.b});
    if (peak == 0) {
        return pure_white;
    }
    const auto raise = [peak](int level) { return static_cast<std::uint8_t>(level * 255 / peak); };
    return {raise(color.r), raise(color.g), raise(color.b)};
}

// After its sixteen themed colours a terminal has a cube of 6×6×6, and then a ramp of greys.
constexpr int cube_start = 16;
constexpr int grey_start = 232;
constexpr int grey_count = 24;
constexpr std::array<std::uint8_t, 6> cube_levels{0, 95, 135, 175, 215, 255};

/// How unlike two colours look. A wrong hue counts most: in the dark, where the cube is coarse, a grey is a
/// better brown than olive or maroon is.
float unlikeness(Rgb a, Rgb b) {
    const auto parts = [](Rgb color) {
        const float r = color.r;
        const float g = color.g;
        const float b = color.b;
        return std::array{(0.3F * r) + (0.59F * g) + (0.11F * b), r - ((g + b) / 2), 0.866F * (g - b)};
    };
    const auto [light_a, x_a, y_a] = parts(a);
    const auto [light_b, x_b, y_b] = parts(b);
    const float lightness = light_a - light_b;
    const float chroma = std::hypot(x_a, y_a) - std::hypot(x_b, y_b);
    const float hue_squared = ((x_a - x_b) * (x_a - x_b)) + ((y_a - y_b) * (y_a - y_b)) - (chroma * chroma);
    return (1.5F * lightness * lightness) + (0.6F * chroma * chroma) + (2 * hue_squared);
}

}  // namespace

Rgb mix(Rgb from, Rgb to, float share) {
    const int parts = static_cast<int>(std::clamp(share, 0.0F, 1.0F) * 256);
    const auto blend = [parts](int a, int b) {
        return static_cast<std::uint8_t>(((a * (256 - parts)) + (b * parts) + 128) / 256);
    };
    return {blend(from.r, to.r), blend(from.g, to.g), blend(from.b, to.b)};
}

float contrast(Rgb a, Rgb b) {
    const float first = luminance(a) + 0.05F;
    const float second = luminance(b) + 0.05F;
    return std::max(first, second) / std::min(first, second);
}

Rgb readable(Rgb fg, Rgb bg, float ratio) {
    if (contrast(fg, bg) >= ratio) {
        return fg;
    }
    const bool lightens = contrast(pure_white, bg) >= std::min(ratio, contrast(pure_black, bg));
    const Rgb limit = lightens ? pure_white : pure_black;
    // Brightening before whitening keeps a dark red red.
    const Rgb vivid = lightens ? brightest(fg) : fg;
    constexpr int steps = 24;
    for (const auto& [from, to] : {std::pair{fg, vivid}, std::pair{vivid, limit}}) {
        for (int step = 1; step <= steps; ++step) {
            const Rgb tried = mix(from, to, static_cast<float>(step) / steps);
            if (contrast(tried, bg) >= ratio) {
                return tried;
            }
        }
    }
    return limit;
}

Rgb color_of_256(int index) {
    if (index >= grey_start) {
        const auto level = static_cast<std::uint8_t>(8 + (10 * (index - grey_start)));
        return {level, level, level};
    }
    const auto place = static_cast<std::size_t>(index - cube_start);
    return {cube_levels[place / 36], cube_levels[place / 6 % 6], cube_levels[place % 6]};
}

int nearest_of_256(Rgb color) {
    const auto level_below = [](int value) { return value < 95 ? 0 : std::min(4, (value - 55) / 40); };
    const int grey = ((30 * color.r) + (59 * color.g) + (11 * color.b)) / 100;
    int best = grey_start + std::clamp((grey - 3) / 10, 0, grey_count - 1);
    float least = unlikeness(color, color_of_256(best));
    const int corner =
        cube_start + (36 * level_below(color.r)) + (6 * level_below(color.g)) + level_below(color.b);
    for (const int offset : {0, 1, 6, 7, 36, 37, 42, 43}) {
        const float tried = unlikeness(color, color_of_256(corner + offset));
        if (tried < least) {
            least = tried;
            best = corner + offset;
        }
    }
    return best;
}

int foreground_of_256(Rgb fg, Rgb bg) {
    const Rgb shown_bg = color_of_256(nearest_of_256(bg));
    const float had = contrast(fg, bg);
    const float wanted = had >= readable_contrast ? readable_contrast : 1 + ((had - 1) * 0.7F);
    int index = nearest_of_256(fg);
    constexpr int tries = 24;
    for (int extra = 0; extra < tries && contrast(color_of_256(index), shown_bg) < wanted; ++extra) {
        index = nearest_of_256(readable(fg, shown_bg, wanted + (0.25F * static_cast<float>(extra))));
    }
    return index;
}

}  // namespace wickdelve::screen
