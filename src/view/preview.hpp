// Where a command is aimed, over the floor as the player knows it. What it then does is in forecast/.
#pragma once

#include "mechanics/aiming.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve {

/// How an aimed command flies and how far; none for a command that takes no target.
struct Aiming {
    Aim aim = Aim::self;
    int range = 0;
};
std::optional<Aiming> aiming_of(const View& view, const Command& command);

/// The way that an aimed command flies over the floor as the player knows it. Empty for any other.
Shot shot_of(const View& view, const Command& command);

/// The same command, aimed at `target`.
Command aimed_at(Command command, Point target);

/// The same command, aimed so that it reaches the cell: straight at it or, if something stands in that line,
/// at the nearest cell whose line passes through it.
Command aimed_to_reach(const View& view, const Command& command, Point cell);

/// Whether the command is a blow or a shot that takes in the cell.
bool reaches(const View& view, const Command& command, Point cell);

/// Whom the player's weapon strikes on a move by `step`.
Blow blow_for_move(const View& view, Point step);

/// The floor as the player remembers it. Unknown cells count as open.
Obstacles known_obstacles(const View& view);

}  // namespace wickdelve
