// A run's score, by the pack's `Scoring`. Nothing that can be repeated at will earns points.
#pragma once

#include "rules/world.hpp"

namespace wickdelve {

/// Each thing that has earned some so far.
std::vector<ScorePart> score_parts(const Pack& pack, const World& world);

/// With no `Scoring`, the counter that `is_score`.
int score_of(const Pack& pack, const World& world);

}  // namespace wickdelve
