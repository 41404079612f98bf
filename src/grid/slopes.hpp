// The arithmetic of shadowcasting. Slopes are in fixed point, yet exact: a true slope's denominator is at
// most twice the depth, so it meets a line either at a cell's edge or centre or well clear of both.
#pragma once

#include <array>
#include <cstdint>

namespace wickdelve::detail {

inline constexpr int slope_bits = 40;
inline constexpr std::int64_t slope_one = std::int64_t{1} << slope_bits;

/// Within this depth, rounding moves a position by less than `slope_error`, and "well clear" is over twice
/// that.
inline constexpr int farthest_sight = 250'000;
inline constexpr std::int64_t slope_error = std::int64_t{1} << (slope_bits / 2);

/// The cells of the line at `depth` that light between two slopes falls on. Straight ahead is cell `middle`.
struct LitCells {
    LitCells(int depth, std::int64_t start, std::int64_t end, int middle)
        : first(cell(depth * start, middle, (slope_one / 2) + slope_error)),
          last(cell(depth * end, middle, (slope_one / 2) - slope_error)),
          first_centre(cell(depth * start, middle, slope_one - slope_error)),
          last_centre(cell(depth * end, middle, slope_error)) {}

    static int cell(std::int64_t position, int middle, std::int64_t rounding) {
        return static_cast<int>((position + ((middle * slope_one) + rounding)) >> slope_bits);
    }

    int first;
    int last;
    int first_centre;
    int last_centre;
};

/// Turns cell edges on one line into slopes, by multiplying where a division would be slow.
class EdgeSlopes {
public:
    explicit EdgeSlopes(int depth) : half_cell_(depth < tabled_depths ? half_cells[depth] : half / depth) {}

    /// The slope of the edge between `cell - 1` and `cell`.
    [[nodiscard]] std::int64_t before(int cell) const {
        return (((2 * std::int64_t{cell}) - 1) * half_cell_) >> extra_bits;
    }

private:
    static constexpr int extra_bits = 21;
    static constexpr std::int64_t half = slope_one << (extra_bits - 1);
    static constexpr int tabled_depths = 256;
    static constexpr auto half_cells = [] {
        std::array<std::int64_t, tabled_depths> table{};
        for (int depth = 1; depth < tabled_depths; ++depth) {
            table[depth] = half / depth;
        }
        return table;
    }();

    std::int64_t half_cell_;
};

}  // namespace wickdelve::detail
