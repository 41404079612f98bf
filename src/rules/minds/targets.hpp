// Whom a monster is after: the player or, if it has a nearer enemy in sight, that one.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Null for a creature that is no foe and has nobody to fight.
const Actor* target_of(Play& play, const Actor& monster);

/// Whether it can tell, right now, where its target is.
bool senses_target(Play& play, const Actor& monster);

/// Its target, if it senses that along a clear line. Otherwise null.
const Actor* target_in_line(Play& play, const Actor& monster);

/// The monster that it would rather fight than the player, or null. Of two as near, it keeps the one that it
/// has. A friend wakes nothing, and does not stray after a fight.
const Actor* choose_rival(Play& play, const Actor& monster);

}  // namespace wickdelve
