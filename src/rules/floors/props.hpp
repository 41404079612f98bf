// Lays the terrain that an encounter brings with it, on a floor whose ways are already settled.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Lays up to `count` cells of `prop` on the first of `cells` that suit it, or in the walls beside them, and
/// returns where. An obstacle is left out wherever it would cut or lengthen a way between rooms.
std::vector<Point> lay_prop(Draft& draft, const Prop& prop, std::span<const Point> cells, int count);

}  // namespace wickdelve::floors
