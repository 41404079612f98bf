#include <fmt/format.h>

#include "assist/route.hpp"
#include "describe/describe.hpp"
#include "forecast/risk_words.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

/// Exploring comes no nearer than this to a monster that it lets be. Whether to wake it is the player's
/// choice.
constexpr int respectful_distance = 3;

/// A find that is this near is fetched before going on, or it would be a walk back later.
constexpr int steps_to_a_near_find = 12;

/// What is adjacent is always seen, so standing here shows something new even in the dark.
bool borders_unknown(const View& view, Point at) {
    return std::ranges::any_of(eight_directions, [&](Point step) {
        return view.cells.contains(at + step) && view.cells[at + step].knowledge == Knowledge::unknown;
    });
}

bool is_worth_gathering(const View& view, const FloorItemView& loot) {
    const Pack& pack = *view.pack;
    if (loot.was_dropped || !is_gathered(pack, loot.item) || !has_room_for(view, loot.item)) {
        return false;
    }
    // Oil waits until all of it fits. Every step makes room for a drop more, and the walk would keep turning
    // back.
    const bool is_oil = loot.item.kind && pack[loot.item.kind].oil > 0;
    return !is_oil || !pack.laws.lantern || view.player.oil + loot.item.count <= pack.laws.lantern->capacity;
}

std::vector<Point> loot_to_gather(const View& view) {
    std::vector<Point> cells;
    for (const FloorItemView& loot : view.items) {
        if (is_worth_gathering(view, loot)) {
            cells.push_back(loot.position);
        }
    }
    return cells;
}

/// Out of deep water, or else to a find that is near, or else to whichever goal is nearest.
std::vector<Point> exploring_route(const View& view, const Routes& routes, std::span<const Point> calls) {
    if (routes.daring_needed(view.player.position) == RouteRisk::swim) {
        return routes.find(RouteRisk::swim,
                           [&](Point at) { return routes.daring_needed(at) == RouteRisk::safe; });
    }
    const std::vector<Point> loot = loot_to_gather(view);
    const auto is_find = [&](Point at) {
        return std::ranges::contains(loot, at) || std::ranges::contains(calls, at);
    };
    std::vector<Point> route = routes.find_near(steps_to_a_near_find, is_find);
    return route.empty() ? routes.find(RouteRisk::safe,
                                       [&](Point at) { return is_find(at) || borders_unknown(view, at); })
                         : route;
}

const MonsterView* monster_closed_on(const View& view, Point to) {
    for (const MonsterView& monster : view.monsters) {
        const int distance = steps_between(to, monster.position);
        if (monster.is_in_line && monster.mind != Mind::fleeing && distance < respectful_distance &&
            distance < steps_between(view.player.position, monster.position)) {
            return &monster;
        }
    }
    return nullptr;
}

/// "burning", if a status is wounding the player.
std::optional<std::string> ailment_of(const View& view) {
    const Pack& pack = *view.pack;
    const auto found = std::ranges::find_if(view.player.statuses, [&](const ActiveStatus& each) {
        return pack[each.status].is_harmful && !pack[each.status].traits.triggers.empty();
    });
    if (found == view.player.statuses.end() || risk_of(view, command::Wait{}).health_lost.most == 0) {
        return std::nullopt;
    }
    return pack[found->status].name;
}

std::string why_nothing_is_left(const View& view, const Routes& routes) {
    const auto barrier = routes.barrier_before([&](Point at) { return borders_unknown(view, at); });
    if (!barrier) {
        return "Nothing is left to explore.";
    }
    return nearest_stairs(view)
               ? fmt::format("Nothing safe is left to explore, and the {} is open. The rest lies {}",
                             way_on(*view.pack), *barrier)
               : "Nothing safe is left to explore. The only way on is " + *barrier;
}

}  // namespace

Advice explore(const View& view) {
    return explore_by_way_of(view, {});
}

int steps_to_explore(const View& view, std::span<const Point> calls) {
    return static_cast<int>(exploring_route(view, Routes{view}, calls).size());
}

Advice explore_by_way_of(const View& view, std::span<const Point> calls, bool goes_close) {
    const Pack& pack = *view.pack;
    if (auto why = refusal(view, command::Wait{})) {
        return std::unexpected{std::move(*why)};
    }
    if (const MonsterView* threat = nearest_threat(view)) {
        return std::unexpected{"Not with " + a_name(pack[threat->kind]) + " in view."};
    }
    if (const std::optional<std::string> ailment = ailment_of(view)) {
        return std::unexpected{"Not while you are " + *ailment + "."};
    }
    if (view.player.lantern_at) {
        return fetch_lantern(view);
    }
    if (const FloorItemView* here = view.item_at(view.player.position);
        here != nullptr && is_worth_gathering(view, *here) && !refusal(view, command::PickUp{})) {
        return pick_up_if_safe(view);
    }

    const Routes routes{view};
    const std::vector<Point> route = exploring_route(view, routes, calls);
    if (route.empty()) {
        return std::unexpected{why_nothing_is_left(view, routes)};
    }
    Advice step = routes.first_step(route);
    if (step && !goes_close) {
        const Point to = view.player.position + std::get<command::Move>(*step).dir;
        if (const MonsterView* monster = monster_closed_on(view, to)) {
            return std::unexpected{"The way on leads close by " + a_name(pack[monster->kind]) + "."};
        }
    }
    return step;
}

}  // namespace wickdelve
