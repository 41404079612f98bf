// Which boons a brazier offers.
//
// A boon's tags name the builds that it belongs to. An offer leads with a boon that joins two of the player's
// builds, if there is one that has not led before. Then one follows what the player has, and one opens a new
// way. The rest, and all of them in a pack with no builds, are simply drawn.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

std::vector<BoonId> draw_boons(Play& play);

}  // namespace wickdelve
