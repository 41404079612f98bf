// Fixed unevenness, for stone, water, smoke and flame. It is the same on every run, and draws on no
// generator.
#pragma once

#include <cstdint>

#include "paint/tint.hpp"

namespace wickdelve::paint {

/// Rounded down, which a cast alone does not do below zero.
constexpr int whole_part(float value) {
    const int cut = static_cast<int>(value);
    return value < static_cast<float>(cut) ? cut - 1 : cut;
}

constexpr float fraction_of(float value) {
    return value - static_cast<float>(whole_part(value));
}

/// From 0 to 1.
constexpr float scatter(int x, int y, int salt = 0) {
    std::uint32_t bits = (static_cast<std::uint32_t>(x) * 0x8DA6B343U) +
                         (static_cast<std::uint32_t>(y) * 0xD8163841U) +
                         (static_cast<std::uint32_t>(salt + 1) * 0xCB1AB31FU);
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>(static_cast<int>(bits >> 16U)) * (1.0F / 65536);
}

/// From 0 to 1, with one hill or hollow to each unit. It repeats every `period` units, a power of two.
constexpr float noise(float x, float y, int period = 256) {
    const int column = whole_part(x);
    const int row = whole_part(y);
    const auto at = [=](int across, int down) {
        return scatter((column + across) & (period - 1), (row + down) & (period - 1));
    };
    const float east_share = ramp(0, 1, x - static_cast<float>(column));
    return between(between(at(0, 0), at(1, 0), east_share), between(at(0, 1), at(1, 1), east_share),
                   ramp(0, 1, y - static_cast<float>(row)));
}

}  // namespace wickdelve::paint
