#include <wickdelve/grid/grid.hpp>

#include <bit>

namespace wickdelve {

detail::BitLines::BitLines(int length, int count, bool fill)
    // One line's closing word of zeros is the next line's opening one.
    : stride(1 + ((static_cast<std::size_t>(length) + word_bits - 1) / word_bits)),
      words((stride * (static_cast<std::size_t>(count) + 2)) + 2) {
    for (int line = 0; fill && line < count; ++line) {
        for (int at = 0; at < length; at += word_bits) {
            const auto left = static_cast<unsigned>(length - at);
            words[word_index(line, at)] = left >= word_bits ? UINT64_MAX : (std::uint64_t{1} << left) - 1;
        }
    }
}

BitGrid::BitGrid(int width, int height, bool fill)
    : width_(std::max(width, 0)), height_(std::max(height, 0)), rows_(width_, height_, fill),
      columns_(height_, width_, fill) {}

void BitGrid::fill(bool value) {
    *this = BitGrid(width_, height_, value);
}

int BitGrid::count() const {
    int total = 0;
    for (const std::uint64_t word : rows_.words) {
        total += std::popcount(word);
    }
    return total;
}

bool BitGrid::operator==(const BitGrid& other) const {
    return bounds() == other.bounds() && (width_ == 0 || rows_.words == other.rows_.words);
}

}  // namespace wickdelve
