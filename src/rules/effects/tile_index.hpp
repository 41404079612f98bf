// Keeps the `TileIndex` true to the floor's tiles.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Works it out from nothing, on reaching a floor or loading one.
void index_tiles(Play& play);

/// One tile has just changed.
void index_change(Play& play, Point at, Tile before);

}  // namespace wickdelve
