// Jump point search (Harabor and Grastien): A* for eight-way moves of even cost, which follows only the
// shortest paths that take their diagonal steps first, and so stops only where an obstacle makes such a path
// turn.
#pragma once

#include "frontier.hpp"

namespace wickdelve::detail {

/// Runs the whole search in `frontier`. Both ends are on the grid, and `moves` is one of the eight-way kinds.
void search_by_jumps(Frontier& frontier, const BitGrid& open, Point from, Point to, Moves moves,
                     Metric metric);

}  // namespace wickdelve::detail
