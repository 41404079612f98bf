// Lays the terrain that an encounter brings with it, on a floor whose ways are already settled.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Lays up to `count` cells of `prop` on the first of `cells` that suit it, or in the walls beside them, and
/// returns where. An obstacle is left out wherever it would cut or lengthen a way between rooms.
std::vector<Point> lay_prop(Draft& draft, const Prop& prop, std::span<const Point> cells, int count);

/// Lays `prop` along up to `count` steps of the way from `from` to the floor's start, over bare ground. It
/// ends at the first cell that it does not suit.
void lay_trail(Draft& draft, const Prop& prop, Point from, int count);

}  // namespace wickdelve::floors
