#include "rules/floors/connections.hpp"

#include <map>

#include <wickdelve/grid/regions.hpp>

#include "content/model/effect.hpp"
#include "mechanics/mended_rules.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/passages.hpp"
#include "rules/floors/tracing.hpp"

namespace wickdelve::floors {
namespace {

/// A smaller pocket is filled in rather than joined.
constexpr int least_pocket = 8;

// What it costs to take a way over a cell.
constexpr std::uint8_t ready_cost = 1;
constexpr std::uint8_t rebuilding_cost = 12;
constexpr std::uint8_t clearing_cost = 40;

/// What spoiling a vault costs: it is forbidden, and allowed only on a second try, if there was no other way.
constexpr std::array<std::uint8_t, 2> trespass_costs{0, 255};

/// No terrain turns into another more often than this as it burns.
constexpr int most_burning_stages = 8;

void fill_small_pockets(Draft& draft) {
    Regions regions = find_regions(draft.safe());
    const auto size_at = [&](Point at) -> int& {
        return regions.sizes[static_cast<std::size_t>(regions.labels[at])];
    };
    for (const Point at : cells_where(draft.inside(), [&](Point cell) { return draft.safe()[cell]; })) {
        if (draft.is_drawn(at) || std::ranges::contains(draft.floor.rooms, at, &Room::centre)) {
            size_at(at) = least_pocket;
        }
    }
    draft.inside().for_each([&](Point at) {
        if (draft.safe()[at] && size_at(at) < least_pocket) {
            // Cells go row by row, so the one above is not safe, or no longer.
            const bool copies = !draft.is_drawn(at + north);
            draft.put(at, copies ? draft.tile_at(at + north) : Tile{draft.materials.wall},
                      copies ? draft.use_at(at + north) : Use::rock);
        }
    });
}

void join_pockets(Draft& draft, std::uint8_t trespass_cost) {
    const Regions regions = find_regions(draft.safe());
    if (regions.count() < 2) {
        return;
    }
    Costs costs{draft.layout.width, draft.layout.height};
    draft.inside().for_each([&](Point at) {
        const std::uint8_t blocked = draft.is_drawn(at) ? trespass_cost : clearing_cost;
        costs[at] = draft.safe()[at] ? ready_cost : blocked;
    });
    const int largest = regions.largest();
    DistanceField field;
    field.compute(costs, cells_where(draft.inside(), [&](Point at) { return regions.labels[at] == largest; }),
                  unlimited, Moves::four);

    // Off the floor, and so unreached, until a cell of the pocket is found.
    std::vector<Point> nearest(regions.sizes.size(), north_west);
    for (const Point at : cells_where(draft.inside(), [&](Point cell) { return draft.safe()[cell]; })) {
        Point& best = nearest[static_cast<std::size_t>(regions.labels[at])];
        best = field.at(at) < field.at(best) ? at : best;
    }
    for (const Point end : nearest) {
        for (const Point at : trace_back(field, costs, end)) {
            if (!draft.safe()[at]) {
                open_way(draft, at, draft.materials.bridge);
            }
        }
    }
}

bool is_kind_of_flame(const Pack& pack, ElementId element) {
    if (!pack.laws.lantern) {
        return false;
    }
    const ElementId flame = pack.laws.lantern->flame;
    return mended::floors_allow_for_every_fire(pack) ? counts_as(pack, element, flame)
                                                     : element == flame || pack[element].counts_as == flame;
}

/// The ground that is left when fire has come and gone.
TerrainId after_fire(const Pack& pack, TerrainId ground) {
    for (int stage = 0; stage < most_burning_stages; ++stage) {
        TerrainId next = pack[ground].becomes;
        for (const ElementId element : pack.elements.ids()) {
            const Reaction* reaction =
                is_kind_of_flame(pack, element) ? reaction_between(pack, element, pack[ground]) : nullptr;
            for (const Effect& each : reaction ? std::span{reaction->effects} : std::span<const Effect>{}) {
                const auto* place = std::get_if<effect::Terrain>(&each.kind);
                if (place && place->terrain && pack[place->terrain].layer == Layer::ground) {
                    next = place->terrain;
                }
            }
        }
        if (!next || pack[next].layer != Layer::ground) {
            break;
        }
        ground = next;
    }
    return ground;
}

}  // namespace

void join_safe_ground(Draft& draft) {
    std::erase_if(draft.floor.rooms, [&](const Room& room) { return !draft.safe()[room.centre]; });
    fill_small_pockets(draft);
    for (const std::uint8_t trespass_cost : trespass_costs) {
        join_pockets(draft, trespass_cost);
    }
}

bool outlasts_fire(const Pack& pack, TerrainId ground) {
    return is_safe(pack, {ground}) && is_safe(pack, {after_fire(pack, ground)});
}

bool secure_way(Draft& draft, Point from, Point to) {
    std::map<TerrainId, bool> ground_lasts;
    const auto lasts = [&](Point at) {
        const TerrainId ground = draft.tile_at(at).ground;
        if (draft.safe()[at] && !ground_lasts.contains(ground)) {
            ground_lasts[ground] = outlasts_fire(draft.pack, ground);
        }
        return draft.safe()[at] && ground_lasts[ground];
    };
    const auto arena =
        std::ranges::find_if(draft.floor.plots, [&](const Plot& plot) { return plot.area().contains(to); });
    const Rect welcome = arena != draft.floor.plots.end() ? arena->area() : Rect{};
    std::vector<Point> way;
    for (const std::uint8_t trespass_cost : trespass_costs) {
        Costs costs{draft.layout.width, draft.layout.height};
        draft.inside().for_each([&](Point at) {
            if (lasts(at) && (draft.use_at(at) != Use::vault || welcome.contains(at))) {
                costs[at] = ready_cost;
            } else if (draft.is_drawn(at)) {
                costs[at] = trespass_cost;
            } else {
                costs[at] = draft.safe()[at] ? rebuilding_cost : clearing_cost;
            }
        });
        way = cheapest_path(costs, from, to);
        if (!way.empty()) {
            break;
        }
    }
    bool has_changed = false;
    for (const Point at : way) {
        if (const Tile before = draft.tile_at(at); !lasts(at) && at != to) {
            if (before.ground == draft.materials.bridge) {
                draft.put(at, {draft.materials.causeway});
            } else {
                open_way(draft, at, draft.materials.causeway);
            }
            has_changed = has_changed || draft.tile_at(at) != before;
        }
    }
    return has_changed;
}

}  // namespace wickdelve::floors
