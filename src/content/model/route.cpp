#include "content/model/route.hpp"

#include "content/model/effect.hpp"
#include "content/model/pack.hpp"

namespace wickdelve {

bool covers(const Whereabouts& where, const FloorHeading& floor) {
    const auto allows = [](Amount range, int number) { return range.most == 0 || covers(range, number); };
    return floor.depth > 0 && allows(where.depths, floor.counts_as) && allows(where.floors, floor.number) &&
           (where.region.empty() || where.region == floor.region_id);
}

const Leg* leg_at(const Route& route, int depth) {
    const auto found = std::ranges::find(route, depth, &Leg::depth);
    return found != route.end() ? &*found : nullptr;
}

int Pack::last_depth() const {
    return floors.empty() ? -1 : floors.back().depth;
}

const FloorHeading& Pack::floor_of(const Leg& leg) const {
    static const FloorHeading nowhere;
    const auto level = std::ranges::equal_range(floors, leg.depth, {}, &FloorHeading::depth);
    const auto named = std::ranges::find(level, leg.region, &FloorHeading::region_id);
    if (named != level.end()) {
        return *named;
    }
    return level.empty() ? nowhere : level.front();
}

const FloorHeading& Pack::floor_on(const Route& route, int depth) const {
    const Leg* leg = leg_at(route, depth);
    return leg != nullptr ? floor_of(*leg) : floor_of({.depth = depth});
}

const FloorHeading* Pack::find_floor(std::string_view floor_or_region) const {
    for (const auto field : {&FloorHeading::id, &FloorHeading::region_id}) {
        if (const auto found = std::ranges::find(floors, floor_or_region, field);
            found != floors.end() && !floor_or_region.empty()) {
            return &*found;
        }
    }
    return nullptr;
}

const Prospect* Pack::prospect_on(const Route& route, int depth) const {
    const Leg* leg = leg_at(route, depth);
    return leg != nullptr ? prospect_of(*leg) : nullptr;
}

const Prospect* Pack::prospect_of(const Leg& leg) const {
    const Id<Prospect> id = prospects.find(leg.prospect);
    return id ? &prospects[id] : nullptr;
}

}  // namespace wickdelve
