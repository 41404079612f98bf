// The light of terrain, creatures and flares, cell by cell. Each map is kept for as long as it is true.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

inline constexpr Color no_light{};

/// Too much light keeps its hue, so that the ground around a fire is orange and not white.
Color blended(Color a, Color b);

/// Most cells have one light or none.
inline Color added(Color a, Color b) {
    if (b == no_light) {
        return a;
    }
    return a == no_light ? b : blended(a, b);
}

/// Never quite black, so that every cell within the radius counts as lit.
inline Color faded(Color color, int squared, int radius) {
    constexpr int rim_strength = 56;  // in 256ths
    const int rim = (radius * (radius + 1)) + 1;
    const int left = 256 * (rim - squared) / rim;
    const int strength = rim_strength + ((256 - rim_strength) * left * left / (256 * 256));
    const auto channel = [&](int value) {
        return static_cast<std::uint8_t>(std::max(value * strength / 256, 1));
    };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

/// The middle of the player's block of the map. What is worked out for all that is near it holds until the
/// player leaves the block, so it costs nothing on most turns, and never the map's area.
Point middle_of_block(const Play& play);

/// From there, the furthest that the player might see.
int reach_of_block(const Play& play);

void cast_fixed_light(Play& play);
void cast_moving_light(Play& play);

}  // namespace wickdelve
