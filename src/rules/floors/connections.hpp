// The promises that every generated floor keeps about getting around it.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Afterwards all safe cells connect in four directions, and every room has a safe centre.
void join_safe_ground(Draft& draft);

/// Whether this ground is safe, and still is when fire has come and gone.
bool outlasts_fire(const Pack& pack, TerrainId ground);

/// Makes sure of one way between two cells that outlasts fire and keeps out of vaults. A door burns but
/// leaves a way; a bridge, or ice over deep water, does not. Returns whether anything had to change.
bool secure_way(Draft& draft, Point from, Point to);

}  // namespace wickdelve::floors
