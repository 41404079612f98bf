// Which cells a shot, a blast or a blow takes in. The rules ask of the real floor and previews of the
// remembered one, through the same functions.
#pragma once

#include <functional>
#include <vector>

#include <wickdelve/grid/point.hpp>

#include "content/model/item.hpp"

namespace wickdelve {

struct Obstacles {
    std::function<bool(Point)> is_solid;  ///< true off the map
    std::function<bool(Point)> is_occupied;
};

struct Shot {
    std::vector<Point> path;     ///< what it crosses, without the cell that it starts from
    std::vector<Point> targets;  ///< where its effects are aimed
};

/// A shot that meets something solid is aimed at the cell before it; `touch` alone reaches the solid cell.
Shot trace(Aim aim, int range, Point from, Point to, const Obstacles& obstacles);

/// The cells within `radius` that nothing solid shelters, the solid ones that face the centre among them,
/// nearest first. It may hold cells just off the map.
std::vector<Point> area(Point centre, int radius, const Obstacles& obstacles);

/// The radius of an effect in the hands of a creature with these stats.
int radius_of(const Effect& effect, const Stats& stats);

/// Whether an effect from one side takes in a creature.
bool takes_in(Affects affects, bool is_source, bool is_same_side);

/// What a thrown item does where it lands. A weapon with no effects of its own does its plain damage.
Effects impact_of(const Item& item);

/// The one of the eight directions that is nearest to the line from `from` to `to`.
Point heading(Point from, Point to);

struct Blow {
    std::vector<Point> victims;  ///< empty if the step is only a step
    bool lunges = false;         ///< the attacker steps first
};

/// Whom an attack strikes when its wielder moves from `from` by `step`. `is_occupied` is where it knows of
/// foes.
Blow blow_for_step(const Attack& attack, Point from, Point step, const Obstacles& obstacles);

}  // namespace wickdelve
