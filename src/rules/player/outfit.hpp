// What a run begins with.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// A new player of the world's calling, with its kit.
void outfit_player(Play& play);

/// Adds what a later start gives, once the player is on its floor.
void outfit_for(Play& play, const LaterStart& start);

}  // namespace wickdelve
