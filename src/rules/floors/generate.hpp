// Builds floors. A floor depends only on the pack, the seed and the route to it.
//
// A floor is either drawn in a file or built from its region's recipe. To build one, a generator digs a bare
// shape, vaults are set into it and terrain is painted over it. It is given a start and an exit with a safe
// way between them, and is stocked with monsters, loot and oil. Each floor draws from a random stream of its
// own, so only the choice of stairs changes the floors below. docs/floors.md says what each promises.
#pragma once

#include "content/model/map.hpp"
#include "content/model/pack.hpp"

namespace wickdelve {

/// The floor that play meets at `depth`, from 0 (if the pack has a prologue) to its last. Where the route
/// says nothing, `leg_to` decides.
Map generate_floor(const Pack& pack, std::uint64_t seed, int depth, const Route& route = {});

/// Rooms, corridors and doors in the base terrain, shown whole, that fit the default window: 64×33 tiles.
Map generate_roam_dungeon(const Pack& pack, std::uint64_t seed);

}  // namespace wickdelve
