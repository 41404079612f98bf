// Draws runs of cells into rows of bits.
#pragma once

#include "bits.hpp"

namespace wickdelve::detail {

/// Cells this far to either side of an origin fit in one word, with the origin at this bit.
inline constexpr int near_depth = 31;

/// Cells are addressed from `origin`. A mark may touch the word to its right and the two rows below it.
class Canvas {
public:
    Canvas(std::uint64_t* words, std::size_t stride, Point origin)
        : origin_row_(words + (static_cast<std::size_t>(origin.y) * stride)),
          stride_(static_cast<std::ptrdiff_t>(stride)), origin_x_(origin.x), origin_word_(word(0, 0)) {}

    /// Sets up to 63 cells.
    void set_row(int y, int first, int end) const {
        const std::uint64_t run = low_bits(end - first);
        std::uint64_t* words = word(first, y);
        words[0] |= run << shift(first);
        words[1] |= (run >> 1U) >> (word_bits - 1 - shift(first));
    }

    /// Flips only the two ends of a column's run. `fill_columns` then fills all runs, 64 columns at a time.
    void outline_column(int x, int first, int end) const {
        *word(x, first) ^= std::uint64_t{1} << shift(x);
        *word(x, end) ^= std::uint64_t{1} << shift(x);
    }

    /// Quicker forms of those two, for a canvas whose origin is at bit `near_depth` of a word.
    void set_near_row(int y, std::uint64_t cells) const { origin_word_[y * stride_] |= cells; }
    void outline_near_column(int x, int first, int end) const {
        origin_word_[first * stride_] ^= std::uint64_t{1} << (x + near_depth);
        origin_word_[end * stride_] ^= std::uint64_t{1} << (x + near_depth);
    }

    void fill_columns(Rect area) const {
        for_each_strip(area, [&](std::uint64_t* word) {
            std::uint64_t inside = 0;
            for (int row = 0; row <= area.height; ++row, word += stride_) {
                inside ^= *word;
                *word = inside;
            }
        });
    }

    void clear(Rect area) const {
        for_each_strip(area, [&](std::uint64_t* word) {
            for (int row = 0; row < area.height; ++row, word += stride_) {
                *word = 0;
            }
        });
    }

private:
    template <class Visit>
    void for_each_strip(Rect area, Visit visit) const {
        const std::uint64_t* last = word(area.x + area.width - 1, area.y);
        for (std::uint64_t* top = word(area.x, area.y); top <= last; ++top) {
            visit(top);
        }
    }
    [[nodiscard]] std::uint64_t* word(int x, int y) const {
        return origin_row_ + (y * stride_) + (static_cast<unsigned>(origin_x_ + x) / word_bits);
    }
    [[nodiscard]] unsigned shift(int x) const { return static_cast<unsigned>(origin_x_ + x) % word_bits; }

    std::uint64_t* origin_row_;
    std::ptrdiff_t stride_;
    int origin_x_;
    std::uint64_t* origin_word_;
};

}  // namespace wickdelve::detail
