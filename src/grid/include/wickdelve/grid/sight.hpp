// What can be seen from a cell, by symmetric shadowcasting.
#pragma once

#include <wickdelve/grid/grid.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wickdelve {
namespace detail {

/// Light between two slopes, about to fall on the row or column that is `line` from the origin.
struct Sector {
    std::int64_t start = 0;
    std::int64_t end = 0;
    int line = 0;
};

}  // namespace detail

/// The cells seen from one place. Of two transparent cells, either each sees the other or neither does.
/// Keep one and compute it again, on any grid: it reuses its memory.
class Sight {
public:
    /// Looks from `origin` over the disc of `within_radius`. The origin is seen, and so are the opaque cells
    /// that face it. Nothing is seen off the grid, from off the grid, or with a negative radius.
    void compute(const BitGrid& transparent, Point origin, int radius = unlimited);

    [[nodiscard]] bool sees(Point p) const {
        if (!bounds_.contains(p)) {
            return false;
        }
        const auto column = static_cast<unsigned>(p.x - corner_.x);
        return ((words_[row_start(p.y) + (column / word_bits)] >> (column % word_bits)) & 1U) != 0;
    }

    /// A rectangle on the grid that holds every seen cell.
    [[nodiscard]] Rect bounds() const { return bounds_; }

    /// Calls `visit(Point)` once for each seen cell, row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        const int first = (bounds_.x - corner_.x) / word_bits;
        const int last = (bounds_.x + bounds_.width - 1 - corner_.x) / word_bits;
        for (int y = bounds_.y; y < bounds_.y + bounds_.height; ++y) {
            for (int word = first; word <= last; ++word) {
                std::uint64_t bits = words_[row_start(y) + static_cast<std::size_t>(word)];
                for (; bits != 0; bits &= bits - 1) {
                    visit(Point{corner_.x + (word * word_bits) + std::countr_zero(bits), y});
                }
            }
        }
    }

private:
    static constexpr int word_bits = 64;

    [[nodiscard]] std::size_t row_start(int y) const {
        return static_cast<std::size_t>(y - corner_.y) * stride_;
    }

    Rect bounds_;
    Point corner_;            ///< the cell of the first bit
    std::size_t stride_ = 0;  ///< words from one row to the next
    std::vector<std::uint64_t> words_;
    std::vector<detail::Sector> sectors_;
};

}  // namespace wickdelve
