// Finds the cells and creatures that effects take in, and works through the chain that they set off.
#pragma once

#include <span>

#include "rules/play.hpp"

namespace wickdelve {

/// Applies effects at once. What they set off waits for `settle`.
void apply_effects(Play& play, const Effects& effects, const Cause& cause, std::span<const Point> targets);

/// Queues effects, which must be the pack's own, for a cell.
void follow_with(Play& play, const Effects& effects, const Cause& cause, Point at);

/// Queues effects for a creature, wherever it is by then.
void follow_with(Play& play, const Effects& effects, const Cause& cause, const Actor& victim);

/// Works through the queue, first come first served, until it is empty or the command's work is used up.
void settle(Play& play);

}  // namespace wickdelve
