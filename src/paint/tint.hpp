// Colours as numbers to do sums with, and the few curves that all the painting uses.
#pragma once

#include <algorithm>
#include <cstdint>

#include "screen/screen.hpp"

namespace wickdelve::paint {

/// Each channel is 1 at its fullest, and may pass that on the way to a pixel.
struct Tint {
    float r = 0;
    float g = 0;
    float b = 0;

    friend constexpr Tint operator+(Tint x, Tint y) { return {x.r + y.r, x.g + y.g, x.b + y.b}; }
    friend constexpr Tint operator*(Tint x, Tint y) { return {x.r * y.r, x.g * y.g, x.b * y.b}; }
    friend constexpr Tint operator*(Tint x, float n) { return {x.r * n, x.g * n, x.b * n}; }

    [[nodiscard]] constexpr float peak() const { return std::max(r, std::max(g, b)); }
    [[nodiscard]] constexpr float lightness() const { return (0.3F * r) + (0.59F * g) + (0.11F * b); }
};

inline constexpr Tint full_white{1, 1, 1};

constexpr Tint tint_of(screen::Rgb color) {
    return Tint{static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)} *
           (1.0F / 255);
}

constexpr float unit(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

/// `from` at 0, `to` at 1.
template <class T>
constexpr T between(T from, T to, float share) {
    return (from * (1 - share)) + (to * share);
}

/// From 0 at `from` to 1 at `to`, with no corner at either.
constexpr float ramp(float from, float to, float value) {
    const float share = unit((value - from) / (to - from));
    return share * share * (3 - (2 * share));
}

/// The same hue at another lightness.
constexpr Tint with_lightness(Tint color, float lightness) {
    return color * (lightness / std::max(color.lightness(), 0.01F));
}

/// Red is the lowest byte and opacity the highest. The colours are already multiplied by the opacity.
using Pixel = std::uint32_t;

constexpr Pixel pixel_of(Tint color, float opacity = 1) {
    const auto level = [opacity](float share) {
        return static_cast<Pixel>(static_cast<int>(unit(share) * opacity * 255.5F));
    };
    return level(color.r) | (level(color.g) << 8U) | (level(color.b) << 16U) | (level(1) << 24U);
}

}  // namespace wickdelve::paint
