// Finds the rooms of a vault that have no way in, which the generator would have to break into.
#pragma once

#include "content/atlas/tables.hpp"
#include "loading/advice/walker.hpp"
#include "loading/maps/rows.hpp"

namespace wickdelve {

void advise_on_sealed_rooms(Reading& reading, const Pack& pack, const Walker& walker, const Vault& vault,
                            const RowPlaces& places);

/// The cells of a vault that can be walked to from outside it.
BitGrid cells_reached(const Pack& pack, const Walker& walker, const Vault& vault);

}  // namespace wickdelve
