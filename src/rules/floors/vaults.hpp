// Chooses a floor's vaults and draws their terrain. Their monsters and items come with the rest of the stock.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Four quarter turns, each mirrored or not. The odd ones lay a vault on its side.
inline constexpr int vault_turns = 8;

/// Largest first, but for an arena, which leads.
std::vector<const Vault*> choose_vaults(const Atlas& atlas, int depth, Random& random);

Plot turned_plot(const Vault& vault, int turn);

Tile tile_for(const Pack& pack, const Materials& materials, const Symbol& symbol);

/// Draws every plot, and returns a cell outside each way in, for the passages to reach. A way in is any
/// stretch of a vault's edge that is not wall, whether or not it can be walked.
std::vector<Point> draw_vaults(Draft& draft);

}  // namespace wickdelve::floors
