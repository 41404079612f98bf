// Rectangles of cells: `Grid` holds any value in each, and `BitGrid` one bit, such as "open" or
// "transparent".
#pragma once

#include <wickdelve/grid/point.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace wickdelve {

/// A value for each cell, stored row by row.
template <class T>
class Grid {
    static_assert(!std::is_same_v<T, bool>, "use BitGrid");

public:
    Grid() = default;
    /// A negative width or height counts as 0.
    Grid(int width, int height, const T& fill = {})
        : width_(std::max(width, 0)), height_(std::max(height, 0)),
          cells_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_), fill) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_;
    }

    /// `p` must be on the grid.
    T& operator[](Point p) { return cells_[index(p)]; }
    const T& operator[](Point p) const { return cells_[index(p)]; }

    void fill(const T& value) { std::fill(cells_.begin(), cells_.end(), value); }

    /// Every cell, row by row.
    [[nodiscard]] std::span<T> cells() { return cells_; }
    [[nodiscard]] std::span<const T> cells() const { return cells_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t index(Point p) const {
        assert(contains(p));
        return (static_cast<std::size_t>(p.y) * static_cast<std::size_t>(width_)) +
               static_cast<std::size_t>(p.x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<T> cells_;
};

/// Nothing in this namespace is part of the library's promise.
namespace detail {

/// Lines of bits, 64 to a word. Every line has a word of zeros at each end, and a line of zeros lies before
/// the first and after the last, so that searches run off the edge without testing for it.
struct BitLines {
    static constexpr unsigned word_bits = 64;

    BitLines() = default;
    BitLines(int length, int count, bool fill);

    [[nodiscard]] std::size_t word_index(int line, int at) const {
        return (static_cast<std::size_t>(line + 1) * stride) + 1 + (static_cast<unsigned>(at) / word_bits);
    }
    [[nodiscard]] bool get(int line, int at) const {
        return ((words[word_index(line, at)] >> (static_cast<unsigned>(at) % word_bits)) & 1U) != 0;
    }
    void set(int line, int at, bool value) {
        const unsigned shift = static_cast<unsigned>(at) % word_bits;
        std::uint64_t& word = words[word_index(line, at)];
        word = (word & ~(std::uint64_t{1} << shift)) | (static_cast<std::uint64_t>(value) << shift);
    }

    std::size_t stride = 0;  ///< words from one line to the next
    std::vector<std::uint64_t> words;
};

struct BitAccess;

}  // namespace detail

/// A bit for each cell. It is kept both by rows and by columns, so that sight and paths read many cells at
/// once in any direction, with nothing to prepare after a change.
class BitGrid {
public:
    BitGrid() = default;
    /// A negative width or height counts as 0.
    BitGrid(int width, int height, bool fill = false);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_;
    }

    /// False off the grid.
    bool operator[](Point p) const { return contains(p) && rows_.get(p.y, p.x); }

    /// Does nothing off the grid.
    void set(Point p, bool value) {
        if (contains(p)) {
            rows_.set(p.y, p.x, value);
            columns_.set(p.x, p.y, value);
        }
    }

    void fill(bool value);

    /// How many cells are true.
    [[nodiscard]] int count() const;

    bool operator==(const BitGrid& other) const;

private:
    friend struct detail::BitAccess;

    int width_ = 0;
    int height_ = 0;
    detail::BitLines rows_;
    detail::BitLines columns_;
};

/// The steps that a walker may take.
enum class Moves : std::uint8_t {
    eight,             ///< straight and diagonal, even between two closed cells
    eight_no_corners,  ///< a diagonal step needs both cells beside it open
    four,              ///< straight only
};

/// As a radius or a limit: none.
inline constexpr int unlimited = INT32_MAX;

}  // namespace wickdelve
