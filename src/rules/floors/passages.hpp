// Corridors, tunnels and bridges between rooms, and the doors at their ends.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Joins every room and vault, and then digs the layout's short cuts, which make loops. No room depends on
/// a way through any vault but a landmark, so every risk is optional.
void dig_passages(Draft& draft);

/// Digs a circuit's ring again wherever a lake or a crevasse has cut it. The floor needs a room.
void mend_ring(Draft& draft);

void hang_doors(Draft& draft);

/// Makes one cell safe in the way that suits it: a ford in water, `crossing` over a chasm, or a corridor.
void open_way(Draft& draft, Point at, TerrainId crossing);

}  // namespace wickdelve::floors
