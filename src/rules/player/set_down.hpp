// The lantern out of the player's hand: set down, bowled, knocked about, stolen and taken up again.
//
// It burns on at its setting, and its light, its flame and its oil are then where it lies. It comes to rest
// only where the player could stand, so it never sinks or falls. What monsters make of it is in minds/lure.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// At the player's feet, or as far towards `target` as it rolls.
void set_lantern_down(Play& play, std::optional<Point> target);

/// With no word said and nothing set off, so that it is never left on another floor.
void regain_lantern(Play& play);

/// From wherever it is, even a thief's hands. Nothing happens if the player has it already.
void take_lantern_up(Play& play);

/// Sends a lantern that lies on `at` rolling. Nothing happens if it is anywhere else.
void knock_lantern(Play& play, Point at, Point direction, int cells);

/// After a creature has come to a cell: the player takes up the lantern there, and a thief brings it along.
void bring_lantern_along(Play& play, const Actor& actor);

void hand_lantern_to(Play& play, const Actor& thief);

/// Nothing happens unless this monster has it.
void let_lantern_go(Play& play, const Actor& thief);

/// Each round: it is moved off ground that has given way, and its flame meets what it rests on.
void tend_loose_lantern(Play& play);

/// The player is leaving the floor by its stairs, with or without it.
void leave_lantern_behind(Play& play);

}  // namespace wickdelve
