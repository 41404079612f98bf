#include "loading/advice/walker.hpp"

#include "content/model/effect.hpp"
#include "loading/advice/mentions.hpp"

namespace wickdelve {
namespace {

/// Terrain may open to more terrain in a ring.
constexpr int longest_chain_of_openings = 16;

bool leads_out(const Terrain& terrain) {
    return terrain.role == Role::exit || terrain.role == Role::goal;
}

bool has_any_tag(const Terrain& terrain, const std::set<TagId>& tags) {
    return std::ranges::any_of(terrain.tags, [&](TagId tag) { return tags.contains(tag); });
}

bool gives_way(const Terrain& terrain, const std::set<TagId>& changeable) {
    if (terrain.is_passable) {
        return terrain.footing != Footing::chasm;
    }
    Mentions on_bump;
    on_bump.add(terrain.on_bump);
    return !on_bump.terrain.empty() || (terrain.layer != Layer::ground && terrain.lasts.most > 0) ||
           has_any_tag(terrain, changeable);
}

}  // namespace

Walker::Walker(const Pack& pack) {
    Mentions everything;
    everything.add_standing_rules(pack);
    everything.add(pack.monsters.entries);
    everything.add(pack.items.entries);
    is_way_out_placed_ = everything.leaves_floor;
    for (const effect::Terrain& place : everything.terrain) {
        changeable_.insert(place.only_on);
        is_way_out_placed_ = is_way_out_placed_ || (place.terrain && leads_out(pack[place.terrain]));
    }
    for (const Reaction& reaction : pack.reactions.entries) {
        changeable_.insert(reaction.terrain);
    }

    sort_terrain(pack, nullptr);
}

Walker Walker::with_keys(const Pack& pack, const std::set<ItemId>& keys) const {
    Walker walker = *this;
    walker.sort_terrain(pack, &keys);
    return walker;
}

void Walker::sort_terrain(const Pack& pack, const std::set<ItemId>* keys) {
    crosses_.assign(pack.terrain.entries.size(), false);
    ways_out_.assign(pack.terrain.entries.size(), {});
    for (const TerrainId id : pack.terrain.ids()) {
        TerrainId stage = id;
        for (int step = 0; stage && step < longest_chain_of_openings; ++step) {
            const Terrain& terrain = pack[stage];
            if (keys != nullptr && terrain.key && !terrain.is_passable && !keys->contains(terrain.key) &&
                !has_any_tag(terrain, changeable_)) {
                break;
            }
            crosses_[id.index] = crosses_[id.index] || gives_way(terrain, changeable_);
            if (!ways_out_[id.index] && leads_out(terrain)) {
                ways_out_[id.index] = stage;
            }
            stage = terrain.opens_to ? terrain.opens_to : terrain.becomes;
        }
    }
}

}  // namespace wickdelve
