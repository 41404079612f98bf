#include "mechanics/carrying.hpp"

#include "mechanics/tiles.hpp"

namespace wickdelve {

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
