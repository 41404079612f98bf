#include "assist/route.hpp"

#include <fmt/format.h>
#include <wickdelve/grid/paths.hpp>

#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// Most goals are near, and a map can be vast, so the search looks this far first and then further.
constexpr int first_search_reach = 12;
constexpr int search_growth = 6;

constexpr std::uint8_t wading_step_cost = 2;
constexpr std::uint8_t daring_step_cost = 12;

std::uint8_t step_cost(const View& view, Point at, RouteRisk risk) {
    const std::optional<RouteRisk> needed = daring_needed(view, at);
    if (!needed || *needed > risk) {
        return 0;
    }
    if (*needed != RouteRisk::safe) {
        return daring_step_cost;
    }
    return footing_of(*view.pack, view.cells[at].tile) == Footing::wading ? wading_step_cost : 1;
}

Rect search_window(const View& view, int reach) {
    const Point centre = view.player.position;
    const int left = std::max(centre.x - reach, 0);
    const int top = std::max(centre.y - reach, 0);
    return {left, top, std::min(centre.x + reach + 1, view.cells.width()) - left,
            std::min(centre.y + reach + 1, view.cells.height()) - top};
}

std::vector<Point> route_within(const View& view, Rect window, int limit, RouteRisk risk,
                                const CellTest& is_goal) {
    const Point corner{window.x, window.y};
    Costs costs{window.width, window.height};
    window.for_each([&](Point at) { costs[at - corner] = step_cost(view, at, risk); });

    DistanceField field;
    field.compute(costs, std::array{view.player.position - corner}, limit);
    std::optional<Point> next;
    int nearest = DistanceField::unreached;
    field.bounds().for_each([&](Point at) {
        if (const int cost = field.at(at); cost > 0 && cost < nearest && is_goal(at + corner)) {
            nearest = cost;
            next = at;
        }
    });

    std::vector<Point> route;
    for (; next && field.at(*next) > 0; next = field.step_down(*next)) {
        route.push_back(*next + corner);
    }
    std::ranges::reverse(route);
    return route;
}

/// The monster that a step would bump, or that the player's weapon would strike.
const MonsterView* monster_in_the_way(const View& view, Point step) {
    const Point from = view.player.position;
    if (const MonsterView* bumped = view.monster_at(from + step)) {
        return bumped;
    }
    if (view.monsters.empty() || view.player.attack == nullptr) {
        return nullptr;
    }
    const Blow blow = blow_for_step(*view.player.attack, from, step, known_obstacles(view));
    return blow.victims.empty() ? nullptr : view.monster_at(blow.victims.front());
}

Advice checked_step(const View& view, Point to) {
    const command::Move move{to - view.player.position};
    if (const MonsterView* monster = monster_in_the_way(view, move.dir)) {
        return std::unexpected{capitalised(the_name((*view.pack)[monster->kind])) + " is in the way."};
    }
    if (auto why = refusal(view, move)) {
        return std::unexpected{std::move(*why)};
    }
    if (const auto harm = harm_in(view, move)) {
        return std::unexpected{fmt::format("The next step could take you into {}.", *harm)};
    }
    return move;
}

std::string barrier_sentence(const View& view, Point at, RouteRisk risk) {
    const Pack& pack = *view.pack;
    if (risk == RouteRisk::dodge) {
        return fmt::format("The only way on is through the path of {}.",
                           the_name(pack[marker_of(view, at)->kind]));
    }
    const Terrain* harm = risk == RouteRisk::unlock ? nullptr : harmful_terrain(view, at);
    const Terrain& barrier = harm != nullptr ? *harm : pack[view.cells[at].tile.ground];
    if (risk == RouteRisk::douse) {
        return fmt::format(
            "The only way on is through {}, which your lantern would ignite. Shutter it first.",
            barrier.name);
    }
    // A terrain with no name of its own goes by its description, which has its article.
    const bool has_article = std::ranges::any_of(std::array{"a ", "an ", "the "}, [&](const char* article) {
        return barrier.name.starts_with(article);
    });
    return fmt::format("The only way on is past {}{}.", has_article ? "" : "the ", barrier.name);
}

}  // namespace

std::optional<RouteRisk> daring_needed(const View& view, Point at) {
    if (!view.cells.contains(at) || view.cells[at].knowledge == Knowledge::unknown) {
        return std::nullopt;
    }
    const Pack& pack = *view.pack;
    const Tile tile = view.cells[at].tile;
    if (!is_passable(pack, tile)) {
        return tile.ground && pack[tile.ground].opens_to ? std::optional{RouteRisk::unlock} : std::nullopt;
    }
    // Flight may end half way across a chasm.
    if (footing_of(pack, tile) == Footing::chasm) {
        return RouteRisk::anything;
    }
    if (harmful_terrain(view, at) != nullptr) {
        return is_harmful(pack, tile) ? RouteRisk::anything : RouteRisk::douse;
    }
    if (marker_of(view, at) != nullptr) {
        return RouteRisk::dodge;
    }
    return is_safe(pack, tile) ? RouteRisk::safe : RouteRisk::swim;
}

std::vector<Point> find_route(const View& view, RouteRisk risk, const CellTest& is_goal) {
    for (int reach = first_search_reach;; reach *= search_growth) {
        const Rect window = search_window(view, reach);
        const bool is_whole = window == view.cells.bounds();
        std::vector<Point> route = route_within(view, window, is_whole ? unlimited : reach, risk, is_goal);
        if (is_whole || !route.empty()) {
            return route;
        }
    }
}

Advice first_step(const View& view, const std::vector<Point>& route) {
    Advice direct = checked_step(view, route.front());
    if (direct || route.size() < 2) {
        return direct;
    }
    for (const Point step : eight_directions) {
        const Point beside = view.player.position + step;
        if (steps_between(beside, route[1]) == 1 && step_cost(view, beside, RouteRisk::safe) == 1) {
            if (Advice sidestep = checked_step(view, beside)) {
                return sidestep;
            }
        }
    }
    return direct;
}

std::optional<std::string> barrier_before(const View& view, const CellTest& is_goal) {
    for (const RouteRisk risk :
         {RouteRisk::swim, RouteRisk::douse, RouteRisk::dodge, RouteRisk::unlock, RouteRisk::anything}) {
        for (const Point at : find_route(view, risk, is_goal)) {
            if (daring_needed(view, at) == risk) {
                return barrier_sentence(view, at, risk);
            }
        }
    }
    return std::nullopt;
}

}  // namespace wickdelve
