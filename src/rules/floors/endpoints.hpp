// Where the player starts, and where the stairs and the brazier stand.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// A visit to the brazier makes the walk to the stairs at least this many steps longer.
inline constexpr int least_brazier_detour = 10;

/// Places the exit and the brazier, unless vaults hold them, and the start. The floor needs two rooms.
/// The second of two stairs is left out if there is no room for it beside the first.
void place_endpoints(Draft& draft, bool has_two_stairs);

/// Whether the floor has a loop, the stairs are a fair walk away, and the brazier is neither on the way nor
/// beside the start.
bool is_worth_walking(const Draft& draft);

/// Each vault that asks for it is so many steps from the exit, by a way that an open lantern can take.
bool are_vaults_well_placed(const Draft& draft);

/// The cells near the start or in line with it, where no monster may begin.
BitGrid calm_cells(const Pack& pack, const Map& map);

}  // namespace wickdelve::floors
