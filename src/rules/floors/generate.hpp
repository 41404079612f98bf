// Builds floors. A floor depends only on the pack, the seed and the depth.
#pragma once

#include "content/model/map.hpp"
#include "content/model/pack.hpp"

namespace wickdelve {

/// The floor that play meets at `depth`, from 0 (if the pack has a prologue) to its last.
Map generate_floor(const Pack& pack, std::uint64_t seed, int depth);

/// Rooms, corridors and doors in the base terrain, shown whole, that fit the default window: 64×33 tiles.
Map generate_roam_dungeon(const Pack& pack, std::uint64_t seed);

}  // namespace wickdelve
