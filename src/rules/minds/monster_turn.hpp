// One monster's turn, from waking up to striking.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Whether it is near enough, or busy enough, to be worth a turn. The rest of the floor waits.
bool is_active(const Play& play, const Actor& monster);

void take_monster_turn(Play& play, Actor& monster);

}  // namespace wickdelve
