// Finds the cells and creatures that effects take in, and works through the chain that they set off.
//
// An effect is aimed at cells. This file applies its radius, sides, conditions and chance, and kinds.cpp
// then does what it says to one cell at a time. What that sets off, such as a trigger or the spread of fire,
// is not run at once: it joins a queue, which `settle` empties in order. Each command has a budget of work,
// so no pack can hang a turn.
#pragma once

#include <span>

#include "rules/play.hpp"

namespace wickdelve {

/// What going through every cell of the floor takes from `Play::work_left`.
int work_of_a_search(const Play& play);

/// Applies effects at once. What they set off waits for `settle`.
void apply_effects(Play& play, const Effects& effects, const Cause& cause, std::span<const Point> targets);

/// Queues effects, which must be the pack's own, for a cell.
void follow_with(Play& play, const Effects& effects, const Cause& cause, Point at);

/// Queues effects for a creature, wherever it is by then.
void follow_with(Play& play, const Effects& effects, const Cause& cause, const Actor& victim);

/// Works through the queue, first come first served, until it is empty or the command's work is used up.
void settle(Play& play);

}  // namespace wickdelve
