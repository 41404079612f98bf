#include <fmt/format.h>

#include "assist/route.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

/// The goal itself if it can be stood on, and otherwise any cell beside it.
CellTest arrival_at(const Routes& routes, Point goal) {
    const std::optional<RouteRisk> needed = routes.daring_needed(goal);
    const int slack = needed && *needed <= RouteRisk::swim ? 0 : 1;
    return [goal, slack](Point at) { return steps_between(at, goal) <= slack; };
}

/// A dry way if there is one, since swimming shutters the lantern.
std::vector<Point> travel_route(const Routes& routes, const CellTest& is_goal) {
    std::vector<Point> route = routes.find(RouteRisk::safe, is_goal);
    return route.empty() ? routes.find(RouteRisk::swim, is_goal) : route;
}

std::string why_barred(const Routes& routes, const CellTest& is_goal, const std::string& otherwise) {
    const std::optional<std::string> barrier = routes.barrier_before(is_goal);
    return barrier ? "The only way on is " + *barrier : otherwise;
}

bool is_known_way_out(const View& view, Point at) {
    return view.cells[at].knowledge != Knowledge::unknown && is_way_out(*view.pack, view.cells[at].tile);
}

}  // namespace

std::vector<Point> route_to(const View& view, Point goal) {
    if (!view.cells.contains(goal) || goal == view.player.position) {
        return {};
    }
    const Routes routes{view};
    const CellTest has_arrived = arrival_at(routes, goal);
    return has_arrived(view.player.position) ? std::vector<Point>{} : travel_route(routes, has_arrived);
}

Advice travel_to(const View& view, Point goal) {
    const std::string no_way = "You know of no way there.";
    if (goal == view.player.position || !view.cells.contains(goal)) {
        return std::unexpected{goal == view.player.position ? "You are there." : no_way};
    }
    const Routes routes{view};
    const CellTest has_arrived = arrival_at(routes, goal);
    if (has_arrived(view.player.position)) {
        return std::unexpected{"You are as near as is safe."};
    }
    const std::vector<Point> route = travel_route(routes, has_arrived);
    return route.empty() ? std::unexpected{why_barred(routes, has_arrived, no_way)}
                         : routes.first_step(route);
}

std::expected<Point, std::string> nearest_stairs(const View& view) {
    const auto is_goal = [&](Point at) { return is_known_way_out(view, at); };
    if (is_goal(view.player.position)) {
        return view.player.position;
    }
    const Routes routes{view};
    if (const std::vector<Point> route = travel_route(routes, is_goal); !route.empty()) {
        return route.back();
    }
    bool is_known = false;
    view.cells.bounds().for_each([&](Point at) { is_known = is_known || is_goal(at); });
    if (!is_known) {
        return std::unexpected{fmt::format("You have not found the {} yet.", way_on(*view.pack))};
    }
    const std::string no_way = view.pack->laws.is_descent
                                   ? reworded(*view.pack, "You know of no way to the stairs.")
                                   : "You know of no way there.";
    return std::unexpected{why_barred(routes, is_goal, no_way)};
}

Advice fetch_lantern(const View& view) {
    const auto thief = std::ranges::find(view.monsters, true, &MonsterView::holds_lantern);
    if (thief != view.monsters.end()) {
        return std::unexpected{capitalised(the_name((*view.pack)[thief->kind])) +
                               reworded(*view.pack, " has your lantern.")};
    }
    if (is_on_lantern(view)) {
        return pick_up_if_safe(view);
    }
    return travel_to(view, *view.player.lantern_at).transform_error([&](const std::string& why) {
        return reworded(*view.pack, "You cannot get back to your lantern. ") + why;
    });
}

Advice take_stairs(const View& view) {
    return take_chosen_stairs(view, std::nullopt);
}

Advice take_chosen_stairs(const View& view, std::optional<Point> chosen) {
    if (view.player.lantern_at) {
        if (Advice step = fetch_lantern(view); step || is_on_lantern(view)) {
            return step;
        }
    }
    const auto stairs = chosen ? *chosen : nearest_stairs(view);
    if (!stairs) {
        return std::unexpected{stairs.error()};
    }
    if (*stairs != view.player.position) {
        return travel_to(view, *stairs);
    }
    if (auto why = refusal(view, command::Descend{})) {
        return std::unexpected{std::move(*why)};
    }
    return command::Descend{};
}

}  // namespace wickdelve
