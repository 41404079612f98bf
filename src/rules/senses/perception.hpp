// Brings the View up to date with the world. This is the only way from the one to the other.
//
// This folder decides who can sense what. light.cpp casts lines of sight and the light on each cell; a line
// from the player to a monster is also the monster's line back. noise.cpp carries sound along open ground,
// and keeps the player's scent. memory.cpp keeps what the player has seen, and narration.cpp reports only
// what the player can perceive.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Doing it twice changes nothing, so a loaded game can begin with it.
void perceive(Play& play);

}  // namespace wickdelve
