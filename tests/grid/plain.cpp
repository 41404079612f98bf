#include "grid/plain.hpp"

#include <numbers>
#include <set>

namespace wickdelve::plain {
namespace {

struct Fraction {
    std::int64_t over = 0;
    std::int64_t under = 1;

    friend bool operator<(Fraction a, Fraction b) { return a.over * b.under < b.over * a.under; }
};

/// One quarter of the view, looking `ahead` from the origin.
struct Quarter {
    const BitGrid& transparent;
    BitGrid& seen;
    Point origin;
    Point ahead;

    void scan(int depth, Fraction start, Fraction end) const {
        std::optional<Fraction> lit_from;
        for (int side = -depth; side <= depth; ++side) {
            const Fraction near_edge{(2 * side) - 1, 2 * depth};
            const Fraction centre{side, depth};
            const Fraction far_edge{(2 * side) + 1, 2 * depth};
            if (!(start < far_edge && near_edge < end)) {
                continue;
            }
            const Point cell = origin + (ahead * depth) + (Point{ahead.y, ahead.x} * side);
            if (!transparent[cell] || !(centre < start || end < centre)) {
                seen.set(cell, true);
            }
            if (transparent[cell] && !lit_from) {
                lit_from = std::max(start, near_edge);
            } else if (!transparent[cell] && lit_from) {
                scan(depth + 1, *lit_from, near_edge);
                lit_from.reset();
            }
        }
        if (lit_from) {
            scan(depth + 1, *lit_from, end);
        }
    }
};

Length after_step(Length length, Point step, int cost, Diagonal diagonal) {
    (step.x != 0 && step.y != 0 && diagonal == Diagonal::root_two ? length.roots : length.ones) += cost;
    return length;
}

}  // namespace

BitGrid sight(const BitGrid& transparent, Point origin, int radius) {
    BitGrid seen{transparent.width(), transparent.height()};
    if (radius < 0 || !transparent.contains(origin)) {
        return seen;
    }
    seen.set(origin, true);
    for (const Point ahead : four_directions) {
        Quarter{transparent, seen, origin, ahead}.scan(1, {-1, 1}, {1, 1});
    }
    if (radius < seen.width() + seen.height()) {
        seen.bounds().for_each([&](Point p) { seen.set(p, seen[p] && within_radius(origin, p, radius)); });
    }
    return seen;
}

double Length::approximately() const {
    return static_cast<double>(ones) + (static_cast<double>(roots) * std::numbers::sqrt2);
}

std::strong_ordering operator<=>(Length a, Length b) {
    // Squares that keep their signs keep their order.
    const std::int64_t ones = a.ones - b.ones;
    const std::int64_t roots = b.roots - a.roots;
    return ones * std::abs(ones) <=> 2 * roots * std::abs(roots);
}

Costs unit_costs(const BitGrid& open) {
    Costs costs{open.width(), open.height()};
    open.bounds().for_each([&](Point p) { costs[p] = open[p] ? 1 : 0; });
    return costs;
}

bool can_step(const Costs& costs, Point from, Point to, Moves moves) {
    const auto open = [&](Point p) { return costs.contains(p) && costs[p] != 0; };
    if (steps_between(from, to) != 1 || !open(to)) {
        return false;
    }
    if (from.x == to.x || from.y == to.y || moves == Moves::eight) {
        return true;
    }
    return moves == Moves::eight_no_corners && open({from.x, to.y}) && open({to.x, from.y});
}

Lengths distances(const Costs& costs, std::span<const Point> sources, Moves moves, Diagonal diagonal) {
    Lengths lengths{costs.width(), costs.height()};
    std::set<std::pair<Length, Point>> queue;
    for (const Point source : sources) {
        if (costs.contains(source)) {
            queue.emplace(Length{}, source);
        }
    }
    while (!queue.empty()) {
        const auto [length, cell] = queue.extract(queue.begin()).value();
        if (lengths[cell]) {
            continue;
        }
        lengths[cell] = length;
        for (const Point step : eight_directions) {
            if (can_step(costs, cell, cell + step, moves) && !lengths[cell + step]) {
                queue.emplace(after_step(length, step, costs[cell + step], diagonal), cell + step);
            }
        }
    }
    return lengths;
}

Grid<int> field(const Costs& costs, std::span<const Point> sources, int limit, Moves moves) {
    const Lengths lengths = distances(costs, sources, moves, Diagonal::one);
    Grid<int> values{costs.width(), costs.height(), DistanceField::unreached};
    costs.bounds().for_each([&](Point p) {
        if (lengths[p] && lengths[p]->ones <= limit) {
            values[p] = static_cast<int>(lengths[p]->ones);
        }
    });
    return values;
}

Grid<int> flee_field(const BitGrid& open, std::span<const Point> sources, int limit, Moves moves) {
    const Costs costs = unit_costs(open);
    Grid<int> values = field(costs, sources, limit, moves);
    for (int& value : values.cells()) {
        value = value == DistanceField::unreached ? value : value * -6;
    }
    for (bool changed = true; changed;) {
        changed = false;
        values.bounds().for_each([&](Point p) {
            for (const Point step : eight_directions) {
                if (values[p] < 0 && can_step(costs, p, p + step, moves) &&
                    values[p + step] < values[p] - 5) {
                    values[p] = values[p + step] + 5;
                    changed = true;
                }
            }
        });
    }
    return values;
}

std::optional<Length> length_of(std::span<const Point> path, const Costs& costs, Moves moves,
                                Diagonal diagonal) {
    Length length;
    for (std::size_t step = 1; step < path.size(); ++step) {
        if (!can_step(costs, path[step - 1], path[step], moves)) {
            return std::nullopt;
        }
        length = after_step(length, path[step] - path[step - 1], costs[path[step]], diagonal);
    }
    return path.empty() ? std::nullopt : std::optional{length};
}

}  // namespace wickdelve::plain
