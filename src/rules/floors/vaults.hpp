// Chooses a floor's vaults and draws their terrain. Their monsters and items come with the rest of the stock.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Four quarter turns, each mirrored or not. The odd ones lay a vault on its side.
inline constexpr int vault_turns = 8;

/// Largest first, but for an arena, which leads. It makes the choices of the floors above as well, so that
/// a run meets no vault twice while others are left.
std::vector<const Vault*> choose_vaults(const Pack& pack, std::uint64_t seed, const Route& route, int depth);

Plot turned_plot(const Vault& vault, int turn);

Tile tile_for(const Pack& pack, const Materials& materials, const Symbol& symbol);

/// A cell outside each way in, for a passage to reach. A way in is any stretch of a vault's edge that is
/// neither wall nor gulf, whether or not it can be walked.
std::vector<Point> porches_of(const Plot& plot);

void draw_vaults(Draft& draft);

}  // namespace wickdelve::floors
