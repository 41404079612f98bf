// Corridors, tunnels and bridges between rooms, and the doors at their ends.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Joins every room and vault, and then digs the layout's short cuts, which make loops. No room depends on
/// a way through any vault but a landmark, so every risk is optional.
void dig_passages(Draft& draft);

void hang_doors(Draft& draft);

/// Makes one cell safe in the way that suits it: a ford in water, `crossing` over a chasm, or a corridor.
void open_way(Draft& draft, Point at, TerrainId crossing);

/// The cheapest four-way path from `end` back to a source of `field`, turning only where it must.
/// It is empty if `end` was not reached.
std::vector<Point> trace_back(const DistanceField& field, const Costs& costs, Point end);

/// The same between two cells.
std::vector<Point> cheapest_path(const Costs& costs, Point from, Point to);

}  // namespace wickdelve::floors
