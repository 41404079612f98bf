// The player's step into a creature that is no foe.
#pragma once

#include "rules/player/actions.hpp"

namespace wickdelve {

/// An object is pushed. Anyone else, and an object with nowhere to go, changes places with the player, so
/// that nothing but what is meant to can block a passage or be lost in a corner.
ActionCost bump_creature(Play& play, Actor& other);

}  // namespace wickdelve
