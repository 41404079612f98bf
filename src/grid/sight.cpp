// Symmetric shadowcasting, as Albert Ford defines it. Each quarter of the view is scanned one line of cells
// at a time, outwards. Light travels in sectors between two slopes, and an opaque cell takes the slopes
// across its middle out of the sector. An opaque cell is seen if any light falls on it, and a transparent one
// if light falls on its centre. Here a sector's whole line is one word of bits. The tests' plain.cpp goes
// cell by cell.
#include <wickdelve/grid/sight.hpp>

#include "canvas.hpp"
#include "slopes.hpp"

namespace wickdelve {
namespace {

using detail::Canvas;
using detail::EdgeSlopes;
using detail::near_depth;
using detail::Sector;
using detail::word_bits;

/// How far the disc reaches to each side at `depth`, given that it is at most `at_most`.
constexpr int disc_half_width(std::int64_t radius, std::int64_t depth, std::int64_t at_most) {
    while ((at_most * at_most) + (depth * depth) > radius * (radius + 1)) {
        --at_most;
    }
    return static_cast<int>(at_most);
}

/// The disc's cells on each near line, for each radius up to the first that holds all near cells.
using NearLines = std::array<std::uint64_t, near_depth + 1>;
constexpr int radius_past_near = 44;
constexpr auto near_discs = [] {
    std::array<NearLines, radius_past_near + 1> discs{};
    for (int radius = 0; radius <= radius_past_near; ++radius) {
        for (int depth = 0; depth <= std::min(radius, near_depth); ++depth) {
            const int half = disc_half_width(radius, depth, depth);
            discs[radius][depth] = detail::low_bits((2 * half) + 1) << (near_depth - half);
        }
    }
    return discs;
}();

/// The view along one axis, in terms of lines (rows or columns) and cells along them.
struct Axis {
    detail::LineReader lines;
    Point origin;  ///< x is the cell and y the line
    Rect window;   ///< from the origin, the same way round
    int radius = 0;
};

/// The sectors that pass the last near line, in order.
struct FarSectors {
    std::vector<Sector>& memory;
    std::size_t count = 0;

    void add(Sector sector) {
        detail::at_least(memory, count + 1)[count] = sector;
        ++count;
    }
};

/// The bits from `first` to `last`.
constexpr std::uint64_t bits_between(int first, int last) {
    return (std::uint64_t{2} << last) - (std::uint64_t{1} << first);
}

/// Scans the near lines of one quarter depth first, which keeps a sector in registers from line to line.
/// `Side` is -1 or 1. Calls `mark(line, seen)` with runs of seen cells, in order along each line.
template <int Side, class Mark>
struct NearScan {
    const Axis& axis;
    Mark mark;
    FarSectors& far;
    int deepest = Side < 0 ? -axis.window.y : axis.window.y + axis.window.height - 1;
    const NearLines& disc = near_discs[std::min(axis.radius, radius_past_near)];
    std::uint64_t on_grid =
        bits_between(near_depth + std::max(axis.window.x, -near_depth),
                     near_depth + std::min(axis.window.x + axis.window.width - 1, near_depth));

    /// Returns the greatest depth reached.
    int scan(int depth = 1, std::int64_t start = -detail::slope_one, std::int64_t end = detail::slope_one) {
        const int last_depth = std::min(deepest, near_depth);
        const detail::LineReader lines = axis.lines;
        const Point origin = axis.origin;
        int reached = 0;
        for (; depth <= last_depth; ++depth) {
            const detail::LitCells lit{depth, start, end, near_depth};
            const std::uint64_t line = lines.from(origin.y + (Side * depth), origin.x - near_depth);
            const std::uint64_t touched = bits_between(lit.first, lit.last) & disc[depth];
            mark(Side * depth, touched & on_grid & (~line | bits_between(lit.first_centre, lit.last_centre)));

            std::uint64_t clear = line & touched;
            if (clear == 0) {
                return std::max(reached, depth);
            }
            const auto edge = [edges = EdgeSlopes{depth}](std::uint64_t bits) {
                return edges.before(std::countr_zero(bits) - near_depth);
            };
            std::uint64_t after = detail::past_first_run(clear);
            for (; (clear & after) != 0; clear &= after, after = detail::past_first_run(clear)) {
                reached = std::max(reached, scan(depth + 1, std::max(start, edge(clear)), edge(after)));
            }
            start = std::max(start, edge(clear));
            end = std::min(end, edge(after));
        }
        if (depth <= deepest) {
            far.add({start, end, Side * depth});
        }
        return last_depth;
    }
};

/// Scans the far lines breadth first, in a ring of sectors, and returns the greatest depth reached.
/// Calls `mark(line, first, end)` for runs of up to 63 seen cells, in order along each line. Runs may be
/// empty or overlap.
template <class Mark>
int scan_far(const Axis axis, FarSectors far, Mark mark) {
    constexpr int widest = word_bits - 1;
    const Point low{axis.window.x, axis.window.y};
    const Point high = low + Point{axis.window.width - 1, axis.window.height - 1};
    std::size_t head = 0;
    std::size_t tail = far.count;
    // At most four lines wait. Shadows are at least a cell wide, so a line has under 3 * depth sectors.
    const std::size_t ring_mask = std::bit_ceil(12 * static_cast<std::size_t>(std::max(-low.y, high.y))) - 1;
    Sector* ring = detail::at_least(far.memory, ring_mask + 1);

    int depth = 0;
    int half_width = std::min(axis.radius, std::max(-low.x, high.x));
    while (head != tail) {
        const Sector sector = ring[head++ & ring_mask];
        depth = std::abs(sector.line);
        half_width = disc_half_width(axis.radius, depth, half_width);
        const detail::LitCells lit{depth, sector.start, sector.end, 0};
        const int last = std::min({lit.last, half_width, high.x});
        const EdgeSlopes edges{depth};
        const int next_line = sector.line + (sector.line < 0 ? -1 : 1);
        const bool goes_on = next_line >= low.y && next_line <= high.y;
        for (int first = std::max({lit.first, -half_width, low.x}); first <= last;) {
            // A sector too wide for a word is split, into parts with room to grow.
            const int count = last - first < widest ? last - first + 1 : widest / 2;
            std::uint64_t clear =
                axis.lines.from(axis.origin.y + sector.line, axis.origin.x + first) & detail::low_bits(count);
            const int hide_first = static_cast<int>(clear) & static_cast<int>(first < lit.first_centre);
            const int hide_last = static_cast<int>(clear >> (count - 1)) &
                                  static_cast<int>(first + count - 1 > lit.last_centre);
            mark(sector.line, first + hide_first, first + std::max(count - hide_last, hide_first));
            while (goes_on && clear != 0) {
                const std::uint64_t after = detail::past_first_run(clear);
                ring[tail++ & ring_mask] = {
                    std::max(sector.start, edges.before(first + std::countr_zero(clear))),
                    std::min(sector.end, edges.before(first + std::countr_zero(after))), next_line};
                clear &= after;
            }
            first += count;
        }
    }
    return depth;
}

/// Scans the two quarters on an axis, and returns the greatest depth reached.
template <class MarkNear, class MarkFar>
int scan_axis(const Axis& axis, FarSectors far, MarkNear mark_near, MarkFar mark_far) {
    const int before = NearScan<-1, MarkNear>{axis, mark_near, far}.scan();
    const int after = NearScan<1, MarkNear>{axis, mark_near, far}.scan();
    return far.count == 0 ? std::max(before, after) : scan_far(axis, far, mark_far);
}

/// Outlines the east and west quarters. An opaque cell is outlined once, though two sectors light it.
int look_across(const Axis& columns, Canvas canvas, std::vector<Sector>& memory) {
    std::array<std::uint8_t, word_bits> near_done{};
    const auto mark_near = [canvas, &near_done](int x, std::uint64_t seen) {
        std::uint8_t& done = near_done[x + near_depth];
        seen &= ~detail::low_bits(done);
        if (seen != 0) {
            const int end = std::countr_zero(detail::past_first_run(seen));
            canvas.outline_near_column(x, std::countr_zero(seen) - near_depth, end - near_depth);
            done = static_cast<std::uint8_t>(end);
        }
    };
    const auto mark_far = [canvas, line = 0, done = 0](int x, int first, int end) mutable {
        first = x == line ? std::max(first, done) : first;
        line = x;
        done = std::max(first, end);
        canvas.outline_column(x, first, done);
    };
    return scan_axis(columns, {memory}, mark_near, mark_far);
}

int look_up_and_down(const Axis& rows, Canvas canvas, std::vector<Sector>& memory) {
    return scan_axis(
        rows, {memory}, [canvas](int y, std::uint64_t seen) { canvas.set_near_row(y, seen); },
        [canvas](int y, int first, int end) { canvas.set_row(y, first, end); });
}

}  // namespace

void Sight::compute(const BitGrid& transparent, Point origin, int radius) {
    // Only the bits within `bounds_` are set, so clearing costs what was seen and not the grid's area.
    if (bounds_.width > 0 && !words_.empty()) {
        Canvas{words_.data(), stride_, {}}.clear(
            {bounds_.x - corner_.x, bounds_.y - corner_.y, bounds_.width, bounds_.height});
    }
    bounds_ = {};
    if (radius < 0 || !transparent.contains(origin)) {
        return;
    }
    radius = std::min(radius, detail::farthest_sight);
    const Rect on_grid = detail::window_around(origin, origin, radius, transparent.bounds());
    const Rect window{on_grid.x - origin.x, on_grid.y - origin.y, on_grid.width, on_grid.height};

    // The canvas wants a row's near cells in one word, and room to spill.
    const int words_before = (word_bits - 1 - near_depth - window.x) / word_bits;
    corner_ = {origin.x - near_depth - (words_before * word_bits), on_grid.y};
    stride_ = (static_cast<std::size_t>(on_grid.x + on_grid.width - corner_.x) / word_bits) + 2;
    const Canvas canvas{detail::at_least(words_, stride_ * (static_cast<std::size_t>(window.height) + 2)),
                        stride_, origin - corner_};

    const Axis columns{detail::BitAccess::columns(transparent),
                       {origin.y, origin.x},
                       {window.y, window.x, window.height, window.width},
                       radius};
    const int across = look_across(columns, canvas, sectors_);
    canvas.fill_columns(detail::window_around({}, {}, across, window));
    canvas.set_row(0, 0, 1);
    const int down =
        look_up_and_down({detail::BitAccess::rows(transparent), origin, window, radius}, canvas, sectors_);
    bounds_ = detail::window_around(origin, origin, std::max(across, down), on_grid);
}

}  // namespace wickdelve
