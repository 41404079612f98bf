// Beams of light, which optics make, turn, split and colour.
//
// A beam is terrain in the air, so that sight, paths, forecasts and saves need no rule of their own for it.
// It runs along a row or a column until it meets a wall, an obstacle that is no optic, or a cloud.
#pragma once

#include <functional>

#include "rules/play.hpp"

namespace wickdelve {

/// Lays each beam where it now falls, and takes away the rest. A monster that a beam has swung onto feels it
/// at once, but the player has a turn to step out. The lantern's light must be up to date.
void trace_beams(Play& play);

/// For an imagined world, which lacks whatever stops a beam out of sight. A ray that would cross a cell in
/// view where there is no beam is not followed from now on.
void drop_belied_rays(Play& play, const std::function<bool(Point)>& is_in_view);

}  // namespace wickdelve
