// Such a path crosses one line (a row or a column) at every step. So the cells that it can reach on a line
// are the open ones beside those reached on the line before: a few operations on one word, which follows the
// straight line.
#include "sweep.hpp"

#include "bits.hpp"

#include <bit>
#include <cstdlib>

namespace wickdelve::detail {

std::vector<Point> sweep_to(const BitGrid& open, Point from, Point to, std::vector<std::uint64_t>& memory) {
    constexpr int middle = word_bits / 2;
    const int steps = steps_between(from, to);
    const bool crosses_rows = std::abs(to.y - from.y) == steps;
    const LineReader lines = crosses_rows ? BitAccess::rows(open) : BitAccess::columns(open);
    // From here on, y is the line and x the cell along it.
    const auto turned = [crosses_rows](Point p) { return crosses_rows ? p : Point{p.y, p.x}; };
    const Point start = turned(from);
    const Point heading = step_towards(start, turned(to));
    constexpr int fraction_bits = 32;
    const std::int64_t slope = (std::int64_t{turned(to).x - start.x} << fraction_bits) / std::max(steps, 1);
    const auto first_cell = [&](int step) {
        return start.x - middle +
               static_cast<int>(((slope * step) + (std::int64_t{1} << (fraction_bits - 1))) >> fraction_bits);
    };

    std::uint64_t* reached = at_least(memory, static_cast<std::size_t>(steps) + 1);
    reached[0] = std::uint64_t{1} << middle;
    for (int step = 1; step <= steps; ++step) {
        const int drift = first_cell(step) - first_cell(step - 1);
        const std::uint64_t beside =
            reached[step - 1] | (reached[step - 1] << 1U) | (reached[step - 1] >> 1U);
        // Keeping two bits clear at each end leaves room for the spread and the drift.
        reached[step] = std::rotr(beside, drift) &
                        lines.from(start.y + (step * heading.y), first_cell(step)) &
                        (low_bits(word_bits - 4) << 2U);
        if (reached[step] == 0) {
            return {};
        }
    }
    if (((reached[steps] >> middle) & 1U) == 0) {
        return {};
    }

    std::vector<Point> path(static_cast<std::size_t>(steps) + 1, to);
    int cell = turned(to).x;
    for (int step = steps - 1; step >= 0; --step) {
        // Of the three cells that lead here, take the one nearest to the straight line.
        const std::uint64_t choices = reached[step] & (std::uint64_t{0b111} << (cell - 1 - first_cell(step)));
        const std::uint64_t from_middle = choices >> middle;
        cell = first_cell(step) + (from_middle != 0 ? middle + std::countr_zero(from_middle)
                                                    : word_bits - 1 - std::countl_zero(choices));
        path[static_cast<std::size_t>(step)] = turned({cell, start.y + (step * heading.y)});
    }
    return path;
}

}  // namespace wickdelve::detail
