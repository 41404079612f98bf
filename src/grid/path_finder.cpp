#include <wickdelve/grid/paths.hpp>

#include "jump_points.hpp"
#include "sweep.hpp"
#include "workspace.hpp"

namespace wickdelve {
namespace {

/// No fraction with a smaller denominator lies between this one and the square root of two. So any two paths
/// with under 500 million diagonal steps compare just as they would in real numbers.
constexpr detail::Metric root_two_metric{543'339'720, 768'398'401};
static_assert(root_two_metric.diagonal * root_two_metric.diagonal ==
              (2 * root_two_metric.straight * root_two_metric.straight) + 1);

detail::Metric metric_for(Moves moves, Diagonal diagonal) {
    constexpr detail::Length one = detail::Frontier::bucket_width;
    if (moves == Moves::four) {
        return {one, 2 * one};
    }
    return diagonal == Diagonal::one ? detail::Metric{one, one} : root_two_metric;
}

/// A* one step at a time. `cost_at` gives 0 where a cell is closed or off the grid.
template <class CostAt>
void search_by_steps(detail::Frontier& frontier, Rect bounds, CostAt cost_at, Point from, Point to,
                     Moves moves, detail::Metric metric) {
    constexpr detail::Directions every_way = UINT8_MAX;
    const std::span steps = std::span{eight_directions}.first(moves == Moves::four ? 4 : 8);
    frontier.begin(bounds, from, every_way, to, metric, UINT8_MAX * metric.diagonal);
    for (detail::Frontier::Visit visit; frontier.next(visit);) {
        for (const Point step : steps) {
            const int cost = cost_at(visit.cell + step);
            const bool diagonal = step.x != 0 && step.y != 0;
            const bool squeezed =
                diagonal && moves == Moves::eight_no_corners &&
                (cost_at(visit.cell + Point{step.x, 0}) == 0 || cost_at(visit.cell + Point{0, step.y}) == 0);
            if (cost != 0 && !squeezed) {
                frontier.offer(visit.cell + step,
                               visit.length + (cost * (diagonal ? metric.diagonal : metric.straight)),
                               visit.node, every_way);
            }
        }
    }
}

}  // namespace

std::vector<Point> PathFinder::find(const BitGrid& open, Point from, Point to, Moves moves,
                                    Diagonal diagonal) {
    if (!open.contains(from) || (!open[to] && to != from)) {
        return {};
    }
    if (moves == Moves::eight && diagonal == Diagonal::one) {
        if (std::vector<Point> path = detail::sweep_to(open, from, to, workspace_.memory().swept);
            !path.empty()) {
            return path;
        }
    }
    detail::Frontier& frontier = workspace_.memory().frontier;
    if (moves == Moves::four) {
        const auto cost_at = [&open](Point p) { return open[p] ? 1 : 0; };
        search_by_steps(frontier, open.bounds(), cost_at, from, to, moves, metric_for(moves, diagonal));
    } else {
        detail::search_by_jumps(frontier, open, from, to, moves, metric_for(moves, diagonal));
    }
    return frontier.path();
}

std::vector<Point> PathFinder::find(const Costs& costs, Point from, Point to, Moves moves,
                                    Diagonal diagonal) {
    const auto cost_at = [&costs](Point p) { return costs.contains(p) ? costs[p] : 0; };
    if (!costs.contains(from) || (cost_at(to) == 0 && to != from)) {
        return {};
    }
    detail::Frontier& frontier = workspace_.memory().frontier;
    search_by_steps(frontier, costs.bounds(), cost_at, from, to, moves, metric_for(moves, diagonal));
    return frontier.path();
}

}  // namespace wickdelve
