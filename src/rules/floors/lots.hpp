// Divides a floor by binary space partition, making room for its vaults first. Every generator builds on
// the result, so that no vault is ever stamped over half a room.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// Rectangles that tile the inside of a floor. The last row and column of each are for its wall.
struct Lots {
    std::vector<Rect> free;
    std::vector<Rect> taken;  ///< one around each of the floor's plots
};

/// Turns each vault at random and adds it to the floor's plots, if it fits. List the largest first.
Lots divide_into_lots(Draft& draft, std::span<const Vault* const> vaults);

/// A lot without its wall.
constexpr Rect yard_of(Rect lot) {
    return {lot.x, lot.y, lot.width - 1, lot.height - 1};
}

}  // namespace wickdelve::floors
