#include "rules/floors/circuit.hpp"

namespace wickdelve::floors {
namespace {

/// The cells of a shortest walk from `from` down to the source of `steps`, without `from`.
std::vector<Point> walk_down(const DistanceField& steps, Point from) {
    std::vector<Point> cells;
    for (auto at = steps.step_down(from); at; at = steps.step_down(*at)) {
        cells.push_back(*at);
    }
    return cells;
}

/// The cell of a vault that is the longest walk from the start, and so stands for having seen all of it.
Point far_end_of(const Plot& plot, const DistanceField& from_start, Point start) {
    Point end = start;
    plot.area().for_each([&](Point at) {
        if (from_start.at(at) != DistanceField::unreached && from_start.at(at) > from_start.at(end)) {
            end = at;
        }
    });
    return end;
}

bool is_in_arena(const BuiltFloor& floor, Point at) {
    return std::ranges::any_of(floor.plots, [&](const Plot& plot) {
        return plot.vault->purpose == Purpose::arena && plot.area().contains(at);
    });
}

}  // namespace

bool has_two_ways_round(const Draft& draft) {
    const BuiltFloor& floor = draft.floor;
    const DistanceField from_start = draft.walk_from(floor.map.start);
    BitGrid open = draft.safe();
    DistanceField steps;
    for (const std::optional<Point> end : {floor.brazier, floor.exit, floor.dark_exit}) {
        // A cell that every way needs is on the shortest.
        for (const Point at : walk_down(from_start, end.value_or(floor.map.start))) {
            if (at == floor.map.start || is_in_arena(floor, at) || draft.safe_neighbours(at) == 8) {
                continue;
            }
            open.set(at, false);
            steps.compute(open, std::array{floor.map.start});
            open.set(at, true);
            if (steps.at(end.value_or(floor.map.start)) == DistanceField::unreached) {
                return false;
            }
        }
    }
    return true;
}

int dull_steps(const Draft& draft) {
    const BuiltFloor& floor = draft.floor;
    Point here = floor.map.start;
    DistanceField steps = draft.walk_from(here);
    std::vector<Point> stops;
    for (const Room& room : floor.rooms) {
        stops.push_back(room.centre);
    }
    for (const Plot& plot : floor.plots) {
        if (plot.vault->purpose == Purpose::risk || plot.vault->purpose == Purpose::shrine) {
            stops.push_back(far_end_of(plot, steps, here));
        }
    }

    BitGrid passed{draft.layout.width, draft.layout.height};
    int retraced = 0;
    const auto walk_to = [&](Point stop) {
        const std::vector<Point> way = walk_down(steps, stop);
        retraced += static_cast<int>(std::ranges::count_if(way, [&](Point at) { return passed[at]; }));
        for (const Point at : way) {
            Rect{at.x - 1, at.y - 1, 3, 3}.for_each([&](Point near) { passed.set(near, true); });
        }
        here = stop;
        steps.compute(draft.safe(), std::array{here});
    };
    while (!stops.empty()) {
        walk_to(std::ranges::min(stops, {}, [&](Point stop) { return steps.at(stop); }));
        std::erase(stops, here);
    }
    walk_to(floor.exit.value_or(here));
    const auto is_passage = [&](Point at) { return draft.use_at(at) == Use::passage; };
    return retraced + static_cast<int>(cells_where(draft.inside(), is_passage).size());
}

}  // namespace wickdelve::floors
