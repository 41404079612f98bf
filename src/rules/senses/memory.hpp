// What the player remembers of the floor: what was last seen, not what is there now.
#pragma once

#include "content/model/effect.hpp"
#include "rules/play.hpp"

namespace wickdelve {

/// Commits what is in sight to memory, and updates the View's cells and items to match.
void look_around(Play& play);

void reveal(Play& play, Secret secret, int turns);

}  // namespace wickdelve
