// What the player can carry, and where the lantern can be put.
#pragma once

#include "mechanics/fighter.hpp"

namespace wickdelve {

/// The inventory has a letter for each item, worn or not.
inline constexpr int most_carried = decltype(PlayerLaws::slots)::most;

/// How many more items would fit, beside those in a list that has `is_equipped` for each.
int free_slots(const Pack& pack, const auto& inventory) {
    const auto is_free = [&](const auto& item) { return item.is_equipped && pack.laws.player.wears_freely; };
    const auto worn = static_cast<int>(std::ranges::count_if(inventory, is_free));
    return std::min(pack.laws.player.slots + worn, most_carried) - static_cast<int>(inventory.size());
}

/// How many items of a slot can be equipped at once.
int slot_size(const Pack& pack, Slot slot);

/// How many more of them could be, beside those in a list that has `kind` and `is_equipped` for each.
int room_in_slot(const Pack& pack, Slot slot, const auto& inventory) {
    const auto fills_it = [&](const auto& item) {
        return item.is_equipped && item.kind && pack[item.kind].slot == slot;
    };
    return slot_size(pack, slot) - static_cast<int>(std::ranges::count_if(inventory, fills_it));
}

bool can_set_down(const Pack& pack);

/// Only for a pack whose lantern can be set down.
int bowling_range(const Pack& pack, const TraitSum& traits);

/// Whether a lantern can rest on the tile, and not sink, fall or be walled in.
bool holds_lantern(const Pack& pack, Tile tile);

}  // namespace wickdelve
