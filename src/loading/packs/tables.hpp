// Checks the tables that floors are furnished from: features, encounters, loot and vaults.
#pragma once

#include "content/atlas/atlas.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

/// The floors must be listed, and the vaults' cells read.
void check_tables(Reading& reading, PackText& text, const Pack& pack, const Atlas& atlas);

}  // namespace wickdelve
