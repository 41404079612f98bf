// Real play for the game's benchmarks, made by letting a bot play.
#pragma once

#include "run/run.hpp"

namespace wickdelve::bench {

/// The world on arriving at a floor, and all that the player then did there.
struct FloorVisit {
    World arrival;
    std::vector<Command> commands;
};

/// Visits to each floor from `first_depth` to `last_depth`, in the first `runs` runs that get through them
/// all.
std::vector<FloorVisit> visits_to(int first_depth, int last_depth, int runs);

/// A run that is still going after `turns` turns, because its player dawdles and is healed. It opens like any
/// other, but the healing is not in its log, so it does not replay.
Run long_run(int turns);

}  // namespace wickdelve::bench
