// Puts the monsters, the loot and the oil on a finished floor.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// The oil that a floor with this many safe cells should hold.
int oil_budget(const Pack& pack, Site site, int safe_cells);

/// No monster is put on a `calm` cell.
void stock_floor(Draft& draft, Site site, const BitGrid& calm);

/// Only what the vaults hold, however near to the start they are.
void stock_vaults(Draft& draft, Site site);

}  // namespace wickdelve::floors
