#include "loading/advice/walker.hpp"

#include <set>

#include "content/model/effect.hpp"
#include "loading/advice/mentions.hpp"

namespace wickdelve {
namespace {

/// Terrain may open to more terrain in a ring.
constexpr int longest_chain_of_openings = 16;

bool leads_out(const Terrain& terrain) {
    return terrain.role == Role::exit || terrain.role == Role::goal;
}

bool gives_way(const Terrain& terrain, const std::set<TagId>& changeable) {
    if (terrain.is_passable) {
        return terrain.footing != Footing::chasm;
    }
    Mentions on_bump;
    on_bump.add(terrain.on_bump);
    return !on_bump.terrain.empty() || (terrain.layer != Layer::ground && terrain.lasts.most > 0) ||
           std::ranges::any_of(terrain.tags, [&](TagId tag) { return changeable.contains(tag); });
}

}  // namespace

Walker::Walker(const Pack& pack)
    : crosses_(pack.terrain.entries.size()), ways_out_(pack.terrain.entries.size()) {
    Mentions everything;
    everything.add_standing_rules(pack);
    everything.add(pack.monsters.entries);
    everything.add(pack.items.entries);
    std::set<TagId> changeable;
    is_way_out_placed_ = everything.leaves_floor;
    for (const effect::Terrain& place : everything.terrain) {
        changeable.insert(place.only_on);
        is_way_out_placed_ = is_way_out_placed_ || (place.terrain && leads_out(pack[place.terrain]));
    }
    for (const Reaction& reaction : pack.reactions.entries) {
        changeable.insert(reaction.terrain);
    }

    for (const TerrainId id : pack.terrain.ids()) {
        TerrainId stage = id;
        for (int step = 0; stage && step < longest_chain_of_openings; ++step) {
            const Terrain& terrain = pack[stage];
            crosses_[id.index] = crosses_[id.index] || gives_way(terrain, changeable);
            if (!ways_out_[id.index] && leads_out(terrain)) {
                ways_out_[id.index] = stage;
            }
            stage = terrain.opens_to ? terrain.opens_to : terrain.becomes;
        }
    }
}

}  // namespace wickdelve
