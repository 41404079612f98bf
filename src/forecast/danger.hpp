// What it costs the player to stand somewhere or to do something: red cells, safe steps, and when to ask
// first.
#pragma once

#include <optional>
#include <span>

#include "forecast/outcome.hpp"
#include "view/command.hpp"

namespace wickdelve {

/// A cell that will hurt the player who ends the coming turn on it.
struct Danger {
    Point at;
    Risk risk;
    int turns = 1;          ///< more than 1 for a fuse that has some way to burn
    bool is_plain = false;  ///< the harm is only that of its own terrain, such as flames

    friend bool operator==(const Danger&, const Danger&) = default;
};

/// Nearest first. Terrain that only lies in wait, such as thorns, is listed only beside the player.
/// It costs next to nothing while nothing is under way.
std::vector<Danger> dangers(const View& view);

/// Those of them that the map marks: all but the plain ones, of which only those that wound and are a step
/// away.
std::vector<Danger> red_cells(const View& view);

/// Those of them that are within so many steps of the player.
std::vector<Danger> dangers_within(const View& view, int steps);

/// The same, but none while nothing is under way, and so nothing to pay for on most steps of a walk.
std::vector<Danger> dangers_under_way(const View& view);

/// The same for one cell, whatever its terrain.
std::optional<Danger> danger_at(const View& view, Point at);

/// The least and the most damage on the cells that the monster has marked, of these dangers.
Amount damage_on_marks(std::span<const Danger> dangers, const Threat& threat);

/// `forecast(view, command).risk`, found more quickly for a step or a wait.
Risk risk_of(const View& view, const Command& command);

/// The command's risk, if the player should be asked first: it is known to harm them, and a step, a blow,
/// waiting or shuttering the lantern would harm them less.
std::optional<Risk> avoidable_risk(const View& view, const Command& command);

/// The directions in which a move is a step, and does the player no harm.
std::vector<Point> safe_steps(const View& view);

}  // namespace wickdelve
