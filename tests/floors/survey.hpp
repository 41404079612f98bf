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

/// The core pack's floors for those seeds, by seed and then by depth. They are generated once.
struct Sample {
    std::uint64_t seed = 0;
    int depth = 0;
    BuiltFloor floor;
};
const std::vector<Sample>& core_samples();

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
