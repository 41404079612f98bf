// Straight lines of cells.
#pragma once

#include <wickdelve/grid/point.hpp>

#include <vector>

namespace wickdelve {

/// The cells nearest to the straight line, one for each eight-way step, with both ends.
/// `line(b, a)` is `line(a, b)` reversed.
std::vector<Point> line(Point from, Point to);

}  // namespace wickdelve
