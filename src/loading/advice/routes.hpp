// Follows the exits from floor to floor, to see that each floor and the goal can be reached.
#pragma once

#include "loading/advice/walker.hpp"
#include "loading/packs/read_pack.hpp"

namespace wickdelve {

void advise_on_routes(Reading& reading, const ReadPack& read, const Walker& walker);

/// For each drawn map, the cells that a run can walk to.
std::vector<BitGrid> cells_reached(Reading& reading, const ReadPack& read, const Walker& walker);

}  // namespace wickdelve
