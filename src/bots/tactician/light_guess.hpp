// How a cell would be lit with the lantern somewhere else, or at another setting. Lines are drawn roughly,
// over the floor as the bot remembers it, so a guess can be wrong by a corner.
#pragma once

#include "bots/walking/floor_notes.hpp"

namespace wickdelve::bots {

struct LanternPlace {
    Point at;
    SettingId setting;
    bool is_down = false;

    friend bool operator==(const LanternPlace&, const LanternPlace&) = default;
};

/// The circumstances that `light_on` gives.
inline constexpr std::uint32_t light_circumstances =
    bit_of(Circumstance::in_dark) | bit_of(Circumstance::in_glare) | bit_of(Circumstance::in_lantern_light) |
    bit_of(Circumstance::lantern_down) | bit_of(Circumstance::lantern_shuttered);

LanternPlace lantern_now(const View& view);

bool has_clear_line(const FloorNotes& notes, Point from, Point to);

bool lantern_lights(const View& view, const FloorNotes& notes, const LanternPlace& lantern, Point at);

bool is_dark(const View& view, const FloorNotes& notes, const LanternPlace& lantern, Point at);

/// The circumstances of a creature on the cell.
std::uint32_t light_on(const View& view, const FloorNotes& notes, const LanternPlace& lantern, Point at);

/// Where the lantern would stop, if it were bowled at `target`.
Point resting_place(const View& view, const FloorNotes& notes, Point target);

/// A target for each of some places where the lantern could be made to stop, the player's own cell first.
std::vector<Point> bowling_targets(const View& view, const FloorNotes& notes);

}  // namespace wickdelve::bots
