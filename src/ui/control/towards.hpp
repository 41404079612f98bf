// Making for a place that is known, although the way to it is not.
#pragma once

#include "assist/assist.hpp"

namespace wickdelve::ui {

bool knows_way_to(const View& view, Point goal);

/// A step to the edge of what is known, where that comes nearest to the goal. None if no edge can be reached
/// safely.
std::optional<Advice> explore_towards(const View& view, Point goal);

}  // namespace wickdelve::ui
