// Ways over the floor as the player remembers it.
//
// Routes take no account of monsters, which come in and out of view: a detour round one could lose sight of
// it, turn back, and so loop. As it is, every step shortens the way to the nearest goal, so every walk ends.
#pragma once

#include <functional>

#include "assist/assist.hpp"

namespace wickdelve {

/// The worst that a route may pass through. Each allows what those before it do.
enum class RouteRisk : std::uint8_t {
    safe,
    swim,
    douse,  ///< gas that is harmless with the lantern shuttered
    dodge,  ///< cells that are marked for an attack
    unlock,
    anything,
};

using CellTest = std::function<bool(Point)>;

/// The least daring that enters the cell. None for a wall or an unknown cell.
std::optional<RouteRisk> daring_needed(const View& view, Point at);

/// The cheapest way to any goal but the player's own cell, which it leaves out. Empty if there is none.
std::vector<Point> find_route(const View& view, RouteRisk risk, const CellTest& is_goal);

/// The route's first step, or one as good if a monster is there.
Advice first_step(const View& view, const std::vector<Point>& route);

/// A sentence on what must be braved to reach a goal. None if not even that would do.
std::optional<std::string> barrier_before(const View& view, const CellTest& is_goal);

}  // namespace wickdelve
