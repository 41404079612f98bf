// The generators. Each gives a floor its bare shape and lists its rooms, one for each free lot. It need not
// join them: passages are dug afterwards.
#pragma once

#include "rules/floors/lots.hpp"

namespace wickdelve::floors {

/// How far a cell is from the nearest side of `area`, across and down. Shapes made from it are symmetric.
constexpr Point inset_of(Rect area, Point at) {
    return {std::min(at.x - area.x, area.x + area.width - 1 - at.x),
            std::min(at.y - area.y, area.y + area.height - 1 - at.y)};
}

/// Square-built rooms, set apart in the rock.
void shape_bsp(Draft& draft, const Lots& lots);

/// Great rooms wall to wall, each to a plan of its own.
void shape_halls(Draft& draft, const Lots& lots);

/// Aisles two cells wide between stacks, with clearings.
void shape_maze(Draft& draft, const Lots& lots);

/// One open cave, grown by a cellular automaton.
void shape_caves(Draft& draft, const Lots& lots);

/// Round chambers, for winding tunnels to join.
void shape_burrows(Draft& draft, const Lots& lots);

/// Crags in a gulf, for bridges to join.
void shape_islands(Draft& draft, const Lots& lots);

/// Ledges that circle the floor's greatest vault, with a gulf between them.
void shape_rings(Draft& draft, const Lots& lots);

}  // namespace wickdelve::floors
