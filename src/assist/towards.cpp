// Making for a place that is known, although the way to it is not.
#include "assist/route.hpp"

namespace wickdelve {

bool knows_way_to(const View& view, Point goal) {
    return steps_between(view.player.position, goal) <= 1 || !route_to(view, goal).empty();
}

std::optional<Advice> explore_towards(const View& view, Point goal) {
    const auto is_unknown = [&](Point at) {
        return view.cells.contains(at) && view.cells[at].knowledge == Knowledge::unknown;
    };
    const Routes routes{view};
    const int furthest = std::max(view.cells.width(), view.cells.height());
    // It takes the shortest walk within ever wider rings, so that it does not cross the floor to gain a cell.
    for (int ring = 4; ring < 2 * furthest + 4; ring += ring / 2) {
        const std::vector<Point> route = routes.find(RouteRisk::safe, [&](Point at) {
            return steps_between(at, goal) <= ring &&
                   std::ranges::any_of(eight_directions, [&](Point step) { return is_unknown(at + step); });
        });
        if (!route.empty()) {
            return routes.first_step(route);
        }
    }
    return std::nullopt;
}

}  // namespace wickdelve
