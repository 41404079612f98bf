// A short cut for fairly open ground, when diagonal steps cost no more than straight ones and may cut
// corners.
#pragma once

#include <wickdelve/grid/grid.hpp>

namespace wickdelve::detail {

/// Looks near the straight line for a path of just `steps_between(from, to)` steps, which no path can beat.
/// Empty if it finds none, though a search may. Both ends are on the grid.
std::vector<Point> sweep_to(const BitGrid& open, Point from, Point to, std::vector<std::uint64_t>& memory);

}  // namespace wickdelve::detail
