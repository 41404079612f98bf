#include <fmt/format.h>

#include "assist/route.hpp"
#include "mechanics/tiles.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

/// The goal itself if it can be stood on, and otherwise any cell beside it.
CellTest arrival_at(const View& view, Point goal) {
    const std::optional<RouteRisk> needed = daring_needed(view, goal);
    const int slack = needed && *needed <= RouteRisk::swim ? 0 : 1;
    return [goal, slack](Point at) { return steps_between(at, goal) <= slack; };
}

/// A dry way if there is one, since swimming shutters the lantern.
std::vector<Point> travel_route(const View& view, const CellTest& is_goal) {
    std::vector<Point> route = find_route(view, RouteRisk::safe, is_goal);
    return route.empty() ? find_route(view, RouteRisk::swim, is_goal) : route;
}

bool is_known_way_out(const View& view, Point at) {
    return view.cells[at].knowledge != Knowledge::unknown && is_way_out(*view.pack, view.cells[at].tile);
}

}  // namespace

std::vector<Point> route_to(const View& view, Point goal) {
    if (!view.cells.contains(goal) || goal == view.player.position) {
        return {};
    }
    const CellTest has_arrived = arrival_at(view, goal);
    return has_arrived(view.player.position) ? std::vector<Point>{} : travel_route(view, has_arrived);
}

Advice travel_to(const View& view, Point goal) {
    if (const std::vector<Point> route = route_to(view, goal); !route.empty()) {
        return first_step(view, route);
    }
    if (goal == view.player.position) {
        return std::unexpected{"You are there."};
    }
    const std::string no_way = "You know of no way there.";
    if (!view.cells.contains(goal)) {
        return std::unexpected{no_way};
    }
    const CellTest has_arrived = arrival_at(view, goal);
    return std::unexpected{has_arrived(view.player.position)
                               ? "You are as near as is safe."
                               : barrier_before(view, has_arrived).value_or(no_way)};
}

std::expected<Point, std::string> nearest_stairs(const View& view) {
    const auto is_goal = [&](Point at) { return is_known_way_out(view, at); };
    if (is_goal(view.player.position)) {
        return view.player.position;
    }
    if (const std::vector<Point> route = travel_route(view, is_goal); !route.empty()) {
        return route.back();
    }
    bool is_known = false;
    view.cells.bounds().for_each([&](Point at) { is_known = is_known || is_goal(at); });
    if (!is_known) {
        return std::unexpected{fmt::format("You have not found the {} yet.", way_on(*view.pack))};
    }
    const char* const no_way =
        view.pack->laws.is_descent ? "You know of no way to the stairs." : "You know of no way there.";
    return std::unexpected{barrier_before(view, is_goal).value_or(no_way)};
}

Advice take_stairs(const View& view) {
    const auto stairs = nearest_stairs(view);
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
