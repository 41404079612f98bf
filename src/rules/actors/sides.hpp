// Who is whose enemy.
//
// A foe is against the player and the player's friends. A neutral is against nobody, and an object does not
// act at all. Two things cut across that: a kind that `hates` a tag, and a creature that is `maddened`, which
// is against everyone. No other file compares sides to decide who fights whom.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Its kind's side, unless an effect or a status has changed that.
Side side_of(const Play& play, const Actor& actor);

bool is_foe(const Play& play, const Actor& actor);

/// The same from either end.
bool are_enemies(const Play& play, const Actor& first, const Actor& second);

/// On one side, and not at odds.
bool are_allies(const Play& play, const Actor& first, const Actor& second);

/// The state of mind of a creature that is no foe, while it has nobody to fight. A friend is never unaware.
Mind mind_at_ease(Side side);

void change_side(Play& play, Actor& monster, Side side);

}  // namespace wickdelve
