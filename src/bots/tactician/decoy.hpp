// Whether a lantern on the floor would draw a monster off, and whether it could then be struck from the dark.
#pragma once

#include "bots/tactician/light_guess.hpp"

namespace wickdelve::bots {

struct Ambush {
    Point stands_at;  ///< the monster, as it stares
    Point strike_from;
};

/// For a monster that has not been fooled before, with the player at `player`. None if it would not be
/// fooled, or would stare from where it cannot be reached unnoticed.
std::optional<Ambush> ambush_on(const View& view, const FloorNotes& notes, const LanternPlace& lantern,
                                const MonsterView& monster, Point player);

}  // namespace wickdelve::bots
