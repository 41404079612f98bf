// Ways to look at a generated floor from outside.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <wickdelve/grid/paths.hpp>
#include <wickdelve/grid/regions.hpp>

#include "loading/load.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/floor.hpp"

namespace wickdelve {

/// WICKDELVE_SEEDS, or else a few.
int seeds_to_try();

/// A floor of the core pack, and the way to it.
struct Sample {
    std::uint64_t seed = 0;
    Route route;
    BuiltFloor floor;

    Sample(std::uint64_t run_seed, Route way);

    [[nodiscard]] const Leg& leg() const { return route.back(); }
};

/// Two whole runs of a seed, from the top: one by the lit stairs and one by the dark. Between them they go
/// through every region.
std::vector<Sample> both_ways_down(std::uint64_t seed);

/// Those of the seeds to try. They are generated once.
const std::vector<Sample>& core_samples();

/// Every prospect, on a floor of each region that may have it.
const std::vector<Sample>& prospect_samples();

template <class Test>
BitGrid tiles_where(const Map& map, Test test) {
    BitGrid cells{map.tiles.width(), map.tiles.height()};
    map.tiles.bounds().for_each([&](Point at) { cells.set(at, test(map.tiles[at])); });
    return cells;
}

BitGrid safe_cells(const Pack& pack, const Map& map);

DistanceField steps_from(const BitGrid& open, Point from, Moves moves = Moves::eight);

/// What must hold of a generated floor whatever its pack says.
void check_floor_is_sound(const Pack& pack, const BuiltFloor& floor);

}  // namespace wickdelve
