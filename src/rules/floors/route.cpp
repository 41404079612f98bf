#include "rules/floors/route.hpp"

#include <map>

#include "content/atlas/atlas.hpp"
#include "content/model/effect.hpp"
#include "rules/floors/bag.hpp"

namespace wickdelve {
namespace {

// A depth adds itself to each of these.
constexpr std::uint64_t region_streams = 0x4'0000;
constexpr std::uint64_t prospect_streams = 0x5'0000;
constexpr std::uint64_t arrival_streams = 0x6'0000;

/// The floors that a route may go on to at `depth`, in the seed's order. It keeps to a region that it is in.
std::vector<const FloorHeading*> floors_open_to(const Pack& pack, std::uint64_t seed, const Route& route,
                                                int depth) {
    std::vector<const FloorHeading*> open;
    for (const FloorHeading& floor : std::ranges::equal_range(pack.floors, depth, {}, &FloorHeading::depth)) {
        if (std::ranges::contains(route, floor.region_id, &Leg::region)) {
            return {&floor};
        }
        open.push_back(&floor);
    }
    if (open.size() > 1) {
        const int entrance = depth - open.front()->number + 1;
        Random{seed, region_streams + static_cast<std::uint64_t>(entrance)}.shuffle(open);
    }
    return open;
}

/// Deals prospects to a run's stairs, floor by floor. One that has been offered becomes rarer, and is not
/// offered on the next floor.
class ProspectDealer {
public:
    ProspectDealer(const Pack& pack, std::uint64_t seed) : pack_{&pack}, seed_{seed} {}

    std::array<Leg, 2> deal(const FloorHeading& lit, const FloorHeading& dark) {
        Random random{seed_, prospect_streams + static_cast<std::uint64_t>(lit.depth)};
        Leg first = deal_one(lit, StairKind::lit, random);
        return {std::move(first), deal_one(dark, StairKind::dark, random)};
    }

private:
    struct Offers {
        int count = 0;
        int last_depth = -2;
    };

    Leg deal_one(const FloorHeading& floor, StairKind kind, Random& random) {
        constexpr int fineness = 256;  // so that a small weight can still be divided
        floors::Bag<const Prospect*> bag;
        for (const Prospect& prospect : pack_->prospects.entries) {
            const Offers& offers = offered_[&prospect];
            if ((prospect.stair == kind || prospect.stair == StairKind::none) && covers(prospect, floor) &&
                offers.last_depth < floor.depth - 1 && recipe_of(*pack_, floor).map.empty()) {
                bag.add(&prospect, prospect.weight * fineness / (1 + (3 * offers.count * offers.count)));
            }
        }
        Leg leg{.depth = floor.depth, .region = floor.region_id, .stair = kind};
        if (const auto drawn = bag.take(random)) {
            offered_[*drawn] = {offered_[*drawn].count + 1, floor.depth};
            leg.prospect = (*drawn)->id;
        }
        return leg;
    }

    const Pack* pack_;
    std::uint64_t seed_;
    std::map<const Prospect*, Offers> offered_;
};

bool may_have_two_stairs(const Pack& pack, const FloorHeading& floor) {
    const StairTerrain& stairs = pack.atlas->descent.stairs;
    // In a game that keeps its floors, the other stair could be taken too, and would lead to the same one.
    if (!stairs.lit || !stairs.dark || pack.laws.keeps_floors || floor.next_depth > pack.last_depth()) {
        return false;
    }
    const Recipe& recipe = recipe_of(pack, floor);
    const TerrainId exit = recipe.materials.exit;
    return !recipe.map.empty() || (exit && pack[exit].role == Role::exit && pack[exit].leads_to == 0);
}

}  // namespace

Leg leg_to(const Pack& pack, std::uint64_t seed, const Route& route, int depth) {
    if (const Leg* own = leg_at(route, depth)) {
        return *own;
    }
    const std::vector<const FloorHeading*> open = floors_open_to(pack, seed, route, depth);
    return {.depth = depth, .region = open.empty() ? "" : open.front()->region_id};
}

Leg leg_into(const Pack& pack, std::uint64_t seed, const Route& route, const FloorHeading& floor) {
    const Leg usual = leg_to(pack, seed, route, floor.depth);
    return usual.region == floor.region_id ? usual : Leg{floor.depth, floor.region_id};
}

std::optional<std::array<Leg, 2>> stairs_from(const Pack& pack, std::uint64_t seed, const Route& route,
                                              int depth) {
    const FloorHeading& here = pack.floor_of(leg_to(pack, seed, route, depth));
    if (!may_have_two_stairs(pack, here)) {
        return std::nullopt;
    }
    ProspectDealer dealer{pack, seed};
    Route above;
    std::array<Leg, 2> legs;
    for (int next = 1; next <= here.next_depth; ++next) {
        const std::vector<const FloorHeading*> open = floors_open_to(pack, seed, above, next);
        legs = dealer.deal(*open.front(), *open[open.size() > 1 ? 1 : 0]);
        above.push_back(leg_to(pack, seed, route, next));
    }
    const bool differ = legs[0].region != legs[1].region || legs[0].prospect != legs[1].prospect;
    return differ ? std::optional{legs} : std::nullopt;
}

Route route_by(const Pack& pack, std::uint64_t seed, int depth, StairKind kind, std::string_view region) {
    const FloorHeading* entrance = pack.find_floor(region);
    Route route;
    for (int here = 0, next = 1; next <= depth; here = next, next = pack.floor_on(route, here).next_depth) {
        const auto legs = stairs_from(pack, seed, route, here);
        const std::size_t side = kind == StairKind::dark ? 1 : 0;
        Leg leg = legs && kind != StairKind::none ? (*legs)[side] : leg_to(pack, seed, route, next);
        if (entrance != nullptr && entrance->depth == next && leg.region != region) {
            const bool is_offered = legs && kind != StairKind::none && (*legs)[1 - side].region == region;
            leg = is_offered ? (*legs)[1 - side] : Leg{.depth = next, .region = std::string{region}};
        }
        route.push_back(std::move(leg));
    }
    return route;
}

void extend_route(Route& route, Leg leg) {
    const auto same = std::ranges::find(route, leg.depth, &Leg::depth);
    (same != route.end() ? *same : route.emplace_back()) = std::move(leg);
}

std::string arrival_line(const Pack& pack, std::uint64_t seed, const FloorHeading& floor) {
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < floor.arrivals.size(); ++index) {
        if (has_its_turn(index, floor.arrivals.size(), seed, pack.atlas->descent.rotation)) {
            lines.push_back(floor.arrivals[index]);
        }
    }
    Random random{seed, arrival_streams + static_cast<std::uint64_t>(floor.depth)};
    return lines.empty() ? "" : random.pick(lines);
}

}  // namespace wickdelve
