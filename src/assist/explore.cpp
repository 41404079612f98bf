#include "assist/route.hpp"
#include "describe/describe.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

/// Exploring comes no nearer than this to a monster that it lets be. Whether to wake it is the player's
/// choice.
constexpr int respectful_distance = 3;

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

const MonsterView* monster_closed_on(const View& view, Point to) {
    for (const MonsterView& monster : view.monsters) {
        const int distance = steps_between(to, monster.position);
        if (monster.is_in_line && distance < respectful_distance &&
            distance < steps_between(view.player.position, monster.position)) {
            return &monster;
        }
    }
    return nullptr;
}

}  // namespace

Advice explore(const View& view) {
    const Pack& pack = *view.pack;
    if (auto why = refusal(view, command::Wait{})) {
        return std::unexpected{std::move(*why)};
    }
    if (const MonsterView* threat = nearest_threat(view)) {
        return std::unexpected{"Not with " + a_name(pack[threat->kind]) + " in view."};
    }
    if (const FloorItemView* here = view.item_at(view.player.position);
        here != nullptr && is_worth_gathering(view, *here) && !refusal(view, command::PickUp{})) {
        return command::PickUp{};
    }

    const std::vector<Point> loot = loot_to_gather(view);
    const auto is_goal = [&](Point at) {
        return borders_unknown(view, at) || std::ranges::contains(loot, at);
    };
    const bool is_swimming = daring_needed(view, view.player.position) == RouteRisk::swim;
    const std::vector<Point> route =
        is_swimming ? find_route(view, RouteRisk::swim,
                                 [&](Point at) { return daring_needed(view, at) == RouteRisk::safe; })
                    : find_route(view, RouteRisk::safe, is_goal);
    if (route.empty()) {
        const auto barrier = barrier_before(view, [&](Point at) { return borders_unknown(view, at); });
        return std::unexpected{barrier ? "Nothing safe is left to explore. " + *barrier
                                       : "Nothing is left to explore."};
    }

    Advice step = first_step(view, route);
    if (step) {
        const Point to = view.player.position + std::get<command::Move>(*step).dir;
        if (const MonsterView* monster = monster_closed_on(view, to)) {
            return std::unexpected{"The way on leads close by " + a_name(pack[monster->kind]) + "."};
        }
    }
    return step;
}

}  // namespace wickdelve
