// How fire spreads, and frost, and any other element of a pack: by meeting things that react to it.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Brings an element to a cell and to whoever is on it.
void touch(Play& play, Point at, ElementId element, const Cause& cause);

/// Brings it to the terrain alone, as a burning creature does, which would otherwise light itself for ever.
void touch_terrain(Play& play, Point at, ElementId element, const Cause& cause = {.source = ActorId::player});

/// Each cell that gives an element touches itself, and may reach the four beside it.
void spread_elements(Play& play);

}  // namespace wickdelve
