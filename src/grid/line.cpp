#include <wickdelve/grid/line.hpp>

#include <cstdint>

namespace wickdelve {

std::vector<Point> line(Point from, Point to) {
    const std::int64_t steps = steps_between(from, to);
    // A half rounds towards the higher coordinate whichever end we start from, which makes lines reversible.
    const auto along = [steps](int start, int end, std::int64_t step) {
        const std::int64_t rise = end > start ? (end - start) * step : (start - end) * (steps - step);
        return std::min(start, end) + static_cast<int>(((2 * rise) + steps) / (2 * steps));
    };
    std::vector<Point> cells{from};
    cells.reserve(static_cast<std::size_t>(steps) + 1);
    for (std::int64_t step = 1; step <= steps; ++step) {
        cells.push_back({along(from.x, to.x, step), along(from.y, to.y, step)});
    }
    return cells;
}

}  // namespace wickdelve
