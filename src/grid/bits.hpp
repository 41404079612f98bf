// Reads a BitGrid 64 cells at a time.
#pragma once

#include <wickdelve/grid/grid.hpp>

namespace wickdelve::detail {

inline constexpr int word_bits = 64;

/// A grid's rows, or its columns. Lines from -1 to the count may be read, from 64 cells before their start.
class LineReader {
public:
    explicit LineReader(const BitLines& lines)
        : words_(lines.words.data()), stride_(static_cast<std::ptrdiff_t>(lines.stride)) {}

    /// The 64 cells from `at` on, with `at` in the lowest bit. Cells off the grid are 0.
    [[nodiscard]] std::uint64_t from(int line, int at) const {
        const auto padded = static_cast<unsigned>(at + word_bits);
        const std::uint64_t* word = words_ + ((line + 1) * stride_) + (padded / word_bits);
        const unsigned shift = padded % word_bits;
        // Two shifts, because one by 64 is undefined.
        return (word[0] >> shift) | ((word[1] << 1U) << (word_bits - 1 - shift));
    }

    /// The 64 cells up to `at`, with `at` in the highest bit.
    [[nodiscard]] std::uint64_t up_to(int line, int at) const { return from(line, at - (word_bits - 1)); }

private:
    const std::uint64_t* words_;
    std::ptrdiff_t stride_;
};

struct BitAccess {
    static LineReader rows(const BitGrid& grid) { return LineReader{grid.rows_}; }
    static LineReader columns(const BitGrid& grid) { return LineReader{grid.columns_}; }
};

/// The lowest `count` bits, for a count below 64.
constexpr std::uint64_t low_bits(int count) {
    return (std::uint64_t{1} << static_cast<unsigned>(count)) - 1;
}

/// Clears the lowest run of ones, and sets the bit after it.
constexpr std::uint64_t past_first_run(std::uint64_t bits) {
    return bits + (bits & (0 - bits));
}

/// The part of `bounds` within `margin` steps of the box from `low` to `high`, which is inside it.
constexpr Rect window_around(Point low, Point high, int margin, Rect bounds) {
    const int left = low.x - std::min(margin, low.x - bounds.x);
    const int top = low.y - std::min(margin, low.y - bounds.y);
    const int right = high.x + std::min(margin, bounds.x + bounds.width - 1 - high.x);
    const int bottom = high.y + std::min(margin, bounds.y + bounds.height - 1 - high.y);
    return {left, top, right - left + 1, bottom - top + 1};
}

/// Makes room for `size` elements. Memory that is kept between searches never shrinks.
template <class T>
T* at_least(std::vector<T>& memory, std::size_t size) {
    if (memory.size() < size) {
        memory.resize(size);
    }
    return memory.data();
}

}  // namespace wickdelve::detail
