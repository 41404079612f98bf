// From single trials to a range: which kinds of luck to try, and how their outcomes are put together.
#pragma once

#include "forecast/imagined/trial.hpp"

namespace wickdelve {

/// Tries the plan with the lowest luck and, if any die was thrown, the highest. Where those two differ in
/// more than their figures, so that a roll decides who lives to strike, it tries the mixtures as well.
Outcome bound(Imagination& imagination, const Plan& plan, Amount ailing);

}  // namespace wickdelve
