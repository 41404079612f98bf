// Getting onto a floor: at the start of a run, by the stairs, or by falling.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Puts the player on a cell of a floor that has been lived on, or as near to it as is safe.
void place_player(Play& play, Point wanted);

/// Adds a map's items and monsters to the current floor, and starts the clocks of its terrain.
void populate(Play& play, const Map& map);

/// Makes a map the current floor, with the player at its start. The route gains a leg if it lacks one.
void start_floor(Play& play, const Map& map, int depth);

/// Leaves this floor for another, and arrives as near to `arrival` as is safe.
void go_to_floor(Play& play, int depth, std::optional<Point> arrival);

/// The same, where a depth has several floors or a stair has promised something.
void go_by_leg(Play& play, const Leg& leg, std::optional<Point> arrival);

/// Takes the exit underfoot or, on the goal, wins.
void descend(Play& play);

/// Brings a falling player down on the next floor, or back up at the start of this one.
void land(Play& play);

/// The wound with which a fall ends.
void hit_the_ground(Play& play);

/// Otherwise the player climbs back.
bool fall_leads_on(const Pack& pack, const FloorHeading& floor);

}  // namespace wickdelve
