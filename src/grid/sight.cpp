// Symmetric shadowcasting, as Albert Ford defines it. Each quarter of the view is scanned one line of cells
// at a time, outwards. Light travels in sectors between two slopes, and an opaque cell takes the slopes
// across its middle out of the sector. An opaque cell is seen if any light falls on it, and a transparent one
// if light falls on its centre. Here a sector's whole line is one word of bits. tests/grid/plain.cpp goes
// cell by cell.
#include <wickdelve/grid/sight.hpp>

#include "bits.hpp"

#include <array>

namespace wickdelve {
namespace {

/// Slopes are in fixed point, yet exact. A true slope's denominator is at most twice the depth, so a position
/// on a line is either a whole or half cell or well clear of one, and `slope_error` covers all rounding
/// between.
constexpr int slope_bits = 40;
constexpr std::int64_t slope_one = std::int64_t{1} << slope_bits;
constexpr std::int64_t slope_error = std::int64_t{1} << (slope_bits / 2);
constexpr int farthest_sight = 250'000;

/// Turns cell edges on one line into slopes, by multiplying where a division would be slow.
class EdgeSlopes {
public:
    explicit EdgeSlopes(int depth)
        : half_cell_(depth < tabled_depths ? half_cells[static_cast<std::size_t>(depth)] : half / depth) {}

    /// The slope of the edge between `cell - 1` and `cell`.
    [[nodiscard]] std::int64_t before(int cell) const {
        return (((2 * cell) - 1) * half_cell_) >> extra_bits;
    }

private:
    static constexpr int extra_bits = 21;
    static constexpr std::int64_t half = slope_one << (extra_bits - 1);
    static constexpr int tabled_depths = 256;
    static constexpr auto half_cells = [] {
        std::array<std::int64_t, tabled_depths> table{};
        for (int depth = 1; depth < tabled_depths; ++depth) {
            table[static_cast<std::size_t>(depth)] = half / depth;
        }
        return table;
    }();

    std::int64_t half_cell_;
};

/// Writes how far the disc reaches to each side, for the depths from 0 to `deepest`.
constexpr void measure_disc(int radius, int deepest, int* half_widths) {
    const std::int64_t bound = std::int64_t{radius} * (radius + 1);
    std::int64_t half_width = std::min(radius, deepest);
    for (std::int64_t depth = 0; depth <= deepest; ++depth) {
        while ((half_width * half_width) + (depth * depth) > bound) {
            --half_width;
        }
        half_widths[depth] = static_cast<int>(half_width);
    }
}

constexpr std::size_t small_radii = 32;
constexpr auto small_discs = [] {
    std::array<std::array<int, small_radii>, small_radii> discs{};
    for (std::size_t radius = 0; radius < small_radii; ++radius) {
        measure_disc(static_cast<int>(radius), static_cast<int>(radius), discs[radius].data());
    }
    return discs;
}();

using Sector = detail::Sector;

/// Two opposite quarters of the view, in terms of lines (rows or columns) and cells along them.
struct Quarters {
    detail::LineReader lines;
    int origin_line = 0;
    int origin_cell = 0;
    int first_line = 0;  ///< this and the next three are the window, from the origin
    int last_line = 0;
    int first_cell = 0;
    int last_cell = 0;
    const int* half_widths = nullptr;  ///< null if the disc covers the grid
};

/// Sectors that wait to be scanned, nearest first. A ring, whose size is a power of two.
class SectorQueue {
public:
    explicit SectorQueue(std::vector<Sector>& ring) : ring_(ring.data()), mask_(ring.size() - 1) {}

    [[nodiscard]] bool empty() const { return head_ == tail_; }
    Sector pop() { return ring_[head_++ & mask_]; }
    /// Stores either way, as that costs less than a branch which the processor cannot predict.
    void push_if(bool wanted, Sector sector) {
        ring_[tail_ & mask_] = sector;
        tail_ += wanted ? 1 : 0;
    }

private:
    Sector* ring_;
    std::size_t mask_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

/// Calls `mark(line, first, end)` for runs of up to 63 seen cells, in order along each line. Positions are
/// from the origin, and runs may be empty or overlap. Returns the greatest depth reached.
template <class Mark>
int cast_light(const Quarters quarters, SectorQueue queue, Mark mark) {
    constexpr int widest = detail::word_bits - 1;
    queue.push_if(quarters.first_line < 0, {-slope_one, slope_one, -1});
    queue.push_if(quarters.last_line > 0, {-slope_one, slope_one, 1});
    int depth = 0;
    while (!queue.empty()) {
        const Sector sector = queue.pop();
        depth = std::abs(sector.line);
        const std::int64_t start = (depth * sector.start) + slope_error;
        const std::int64_t end = (depth * sector.end) - slope_error;
        const int reach = quarters.half_widths != nullptr ? quarters.half_widths[depth] : depth;
        int first = std::max(
            {static_cast<int>((start + (slope_one / 2)) >> slope_bits), -reach, quarters.first_cell});
        const int last =
            std::min({static_cast<int>((end + (slope_one / 2)) >> slope_bits), reach, quarters.last_cell});
        const int first_centre = static_cast<int>((start - (2 * slope_error)) >> slope_bits) + 1;
        const int last_centre = static_cast<int>((end + (2 * slope_error)) >> slope_bits);

        const EdgeSlopes edges{depth};
        const int next_line = sector.line + (sector.line < 0 ? -1 : 1);
        const bool goes_on = next_line >= quarters.first_line && next_line <= quarters.last_line;
        while (first <= last) {
            // A sector too wide for a word is split, into parts with room to grow.
            const int count = last - first < widest ? last - first + 1 : widest / 2;
            std::uint64_t clear =
                quarters.lines.from(quarters.origin_line + sector.line, quarters.origin_cell + first) &
                detail::low_bits(count);
            const int hidden_first = static_cast<int>(clear) & static_cast<int>(first < first_centre);
            const int hidden_last =
                static_cast<int>(clear >> (count - 1)) & static_cast<int>(first + count - 1 > last_centre);
            mark(sector.line, first + hidden_first, first + std::max(count - hidden_last, hidden_first));

            do {
                // Adding a run's lowest bit clears the run and sets the bit after it.
                const std::uint64_t after = clear + (clear & (0 - clear));
                constexpr std::uint64_t stop = std::uint64_t{1} << widest;
                queue.push_if(goes_on && clear != 0,
                              {std::max(sector.start, edges.before(first + std::countr_zero(clear | stop))),
                               std::min(sector.end, edges.before(first + std::countr_zero(after | stop))),
                               next_line});
                clear &= after;
            } while (clear != 0);
            first += count;
        }
    }
    return depth;
}

/// The bits of a Sight, addressed from the origin.
class Canvas {
public:
    Canvas(std::uint64_t* words, std::size_t stride, Point origin)
        : origin_row_(words + (static_cast<std::size_t>(origin.y) * stride)),
          stride_(static_cast<std::ptrdiff_t>(stride)), origin_x_(origin.x) {}

    void set_row(int y, int first, int end) const {
        const std::uint64_t run = detail::low_bits(end - first);
        std::uint64_t* words = word(first, y);
        words[0] |= run << shift(first);
        words[1] |= (run >> 1U) >> (detail::word_bits - 1 - shift(first));
    }

    /// Flips only the two ends of a column's run. `fill_columns` then fills all runs, 64 columns at a time.
    void outline_column(int x, int first, int end) const {
        *word(x, first) ^= std::uint64_t{1} << shift(x);
        *word(x, end) ^= std::uint64_t{1} << shift(x);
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
        return origin_row_ + (y * stride_) + (static_cast<unsigned>(origin_x_ + x) / detail::word_bits);
    }
    [[nodiscard]] unsigned shift(int x) const {
        return static_cast<unsigned>(origin_x_ + x) % detail::word_bits;
    }

    std::uint64_t* origin_row_;
    std::ptrdiff_t stride_;
    int origin_x_;
};

/// The disc's half width at each depth, or null if `window` is all inside it. `window` is from the origin.
const int* disc_within(Rect window, int radius, int deepest, std::vector<int>& memory) {
    if (static_cast<std::size_t>(radius) < small_radii) {
        return small_discs[static_cast<std::size_t>(radius)].data();
    }
    if (radius > window.width + window.height) {
        return nullptr;
    }
    measure_disc(radius, deepest, detail::at_least(memory, static_cast<std::size_t>(deepest) + 1));
    return memory.data();
}

}  // namespace

void Sight::compute(const BitGrid& transparent, Point origin, int radius) {
    // Only the bits within `bounds_` are set, so clearing costs what was seen and not the grid's area.
    if (words_.empty()) {
        bounds_ = {};
    } else if (bounds_.width > 0) {
        Canvas{words_.data(), stride_, {}}.clear(
            {bounds_.x - corner_.x, bounds_.y - corner_.y, bounds_.width, bounds_.height});
        bounds_ = {};
    }
    if (radius < 0 || !transparent.contains(origin)) {
        return;
    }
    radius = std::min(radius, farthest_sight);
    const Rect on_grid = detail::window_around(origin, origin, radius, transparent.bounds());
    corner_ = {on_grid.x, on_grid.y};
    // Marks may spill into one more word and two more rows.
    stride_ = (static_cast<std::size_t>(on_grid.width) / word_bits) + 2;
    const Canvas canvas{detail::at_least(words_, stride_ * (static_cast<std::size_t>(on_grid.height) + 2)),
                        stride_, origin - corner_};

    const Rect window{on_grid.x - origin.x, on_grid.y - origin.y, on_grid.width, on_grid.height};
    const Point last{window.x + window.width - 1, window.y + window.height - 1};
    const int deepest = std::max({-window.x, -window.y, last.x, last.y});
    const int* disc = disc_within(window, radius, deepest, disc_);
    // Four lines wait at most, and shadows are a cell wide, so a line has fewer than three sectors for each
    // depth.
    detail::at_least(sectors_, std::bit_ceil(4 * 3 * (static_cast<std::size_t>(deepest) + 1)));

    // Two sectors can light the same opaque cell, and an outline must not be drawn twice.
    const auto outline = [canvas, line = 0, done = 0](int x, int first, int end) mutable {
        first = x == line ? std::max(first, done) : first;
        line = x;
        done = std::max(first, end);
        canvas.outline_column(x, first, done);
    };
    const int across = cast_light({detail::BitAccess::columns(transparent), origin.x, origin.y, window.x,
                                   last.x, window.y, last.y, disc},
                                  SectorQueue{sectors_}, outline);
    canvas.fill_columns(detail::window_around({}, {}, across, window));

    const int down = cast_light(
        {detail::BitAccess::rows(transparent), origin.y, origin.x, window.y, last.y, window.x, last.x, disc},
        SectorQueue{sectors_}, [canvas](int y, int first, int end) { canvas.set_row(y, first, end); });
    canvas.set_row(0, 0, 1);
    bounds_ = detail::window_around(origin, origin, std::max(across, down), on_grid);
}

}  // namespace wickdelve
