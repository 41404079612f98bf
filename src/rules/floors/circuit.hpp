// Judges the drafts of a layout that asks for a circuit: a floor that is walked round, and not out and back.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Whether no one cell outside the arena cuts the start off from the brazier, or from the exit.
bool has_two_ways_round(const Draft& draft);

/// The steps over ground already walked that it takes to visit every room and vault, always the nearest next,
/// and then to leave; and a step for each cell of passage.
int dull_steps(const Draft& draft);

}  // namespace wickdelve::floors
