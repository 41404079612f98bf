// How creatures get from cell to cell, by choice or not. The player and monsters move alike.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Passable, and nobody is on it.
bool is_vacant(Play& play, Point at);

/// The nearest vacant cell within `radius` that the creature could safely be on.
std::optional<Point> room_near(Play& play, const Actor& actor, Point near, int radius);

/// Puts the creature on a vacant cell, where it meets whatever is there.
void enter(Play& play, Actor& actor, Point to);

/// A step of its own onto a vacant cell.
void walk(Play& play, Actor& actor, Point to);

/// Whether the ground that it stands on costs it a turn for each step.
bool is_bogged_down(const Play& play, const Actor& actor);

/// The step that it takes when it means `step`.
Point stagger(Play& play, const Actor& actor, Point step);

/// Whether another can push, swap or fetch it. The log says when a guardian stands firm.
bool gives_ground(Play& play, const Actor& actor);

/// Owes a guardian that another has moved from `from` its free turns, and the time to walk back.
void note_moved(const Play& play, Actor& actor, Point from);

/// Away from `origin`, or for negative `cells` towards it.
void push(Play& play, Actor& actor, Point origin, int cells, const Cause& cause);

void swap_places(Play& play, Actor& first, Actor& second);

/// Sends it to a safe cell far off, from which the floor's start can be walked to.
void send_away(Play& play, Actor& actor);

/// Drops a creature that has nothing under it, and douses a swimmer's lantern.
void test_footing(Play& play, Actor& actor);

}  // namespace wickdelve
