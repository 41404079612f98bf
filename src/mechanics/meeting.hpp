// What comes of the player's step into another creature.
#pragma once

#include "mechanics/fighter.hpp"

namespace wickdelve {

struct Meeting {
    bool gives_way = false;  ///< it is pushed, or changes places with the player
    bool answers = false;    ///< its `on_bump` happens

    /// Whether a walk may go through it unasked.
    bool is_harmless = false;
};

/// For a creature that is no foe.
Meeting meeting_with(const Monster& kind, Side side, const TraitSum& traits);

}  // namespace wickdelve
