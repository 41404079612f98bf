#include "mechanics/carrying.hpp"

#include "mechanics/tiles.hpp"

namespace wickdelve {

int slot_size(const Pack& pack, Slot slot) {
    const std::vector<std::string>& own = pack.laws.player.equipment;
    const auto index = static_cast<std::size_t>(slot);
    const std::string_view name =
        index < built_in_slots.size() ? built_in_slots.at(index) : own[index - built_in_slots.size()];
    return slot == Slot::none ? 0 : std::max(static_cast<int>(std::ranges::count(own, name)), 1);
}

bool can_set_down(const Pack& pack) {
    return pack.laws.lantern && pack.laws.lantern->set_down;
}

int bowling_range(const Pack& pack, const TraitSum& traits) {
    return std::max(pack.laws.lantern->set_down->range + traits.stats.throw_range, 1);
}

bool holds_lantern(const Pack& pack, Tile tile) {
    if (is_solid(pack, tile)) {
        return false;
    }
    const Footing footing = footing_of(pack, tile);
    return footing != Footing::chasm && footing != Footing::deep;
}

}  // namespace wickdelve
