// Turns the rows of a vault, or the file that it is drawn in, into its cells.
#pragma once

#include "loading/maps/read_map.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

/// Fills `vault.cells`, unless the rows cannot be read. `file` is null for a vault that has its own "rows".
RowPlaces read_vault_cells(MapContext& context, Vault& vault, const Json& entry, const DrawingFile* file,
                           const Legend& shared);

}  // namespace wickdelve
