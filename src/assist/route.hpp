// Ways over the floor as the player remembers it.
//
// Routes take no account of monsters, which come in and out of view: a detour round one could lose sight of
// it, turn back, and so loop. As it is, every step shortens the way to the nearest goal, so every walk ends.
// They do go round objects and people, which are remembered where they stand.
#pragma once

#include <functional>

#include <map>

#include "assist/assist.hpp"
#include "forecast/outcome.hpp"

namespace wickdelve {

/// The worst that a route may pass through. Each allows what those before it do.
enum class RouteRisk : std::uint8_t {
    safe,
    swim,
    douse,   ///< gas that is harmless with the lantern shuttered
    dodge,   ///< red cells
    unlock,  ///< a lock, an object, or somebody who has something to say
    anything,
};

using CellTest = std::function<bool(Point)>;

/// `PickUp`, unless staying on the cell for it would do the player harm.
Advice pick_up_if_safe(const View& view);

class Routes {
public:
    explicit Routes(const View& view);

    /// The least daring that enters the cell. None for a wall or an unknown cell.
    [[nodiscard]] std::optional<RouteRisk> daring_needed(Point at) const;

    /// The cheapest way to any goal but the player's own cell, which it leaves out. Empty if there is none.
    [[nodiscard]] std::vector<Point> find(RouteRisk risk, const CellTest& is_goal) const;

    /// The same by safe ways alone, if it costs no more than so many plain steps.
    [[nodiscard]] std::vector<Point> find_near(int steps, const CellTest& is_goal) const;

    /// The route's first step, or one as good if a monster is there or its forecast shows any harm.
    [[nodiscard]] Advice first_step(const std::vector<Point>& route) const;

    /// What must be braved to reach a goal, as the end of a sentence: "past the chasm.". None if not even
    /// that would do.
    [[nodiscard]] std::optional<std::string> barrier_before(const CellTest& is_goal) const;

private:
    [[nodiscard]] std::uint8_t step_cost(Point at, RouteRisk risk) const;
    [[nodiscard]] std::vector<Point> find_within(Rect window, int limit, RouteRisk risk,
                                                 const CellTest& is_goal) const;
    [[nodiscard]] std::string barrier_at(Point at, RouteRisk risk) const;

    const View& view_;
    std::map<Point, Risk> red_cells_;
};

}  // namespace wickdelve
