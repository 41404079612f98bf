// Distance fields. A step costs the same from whichever side it enters a cell, so the first way found to a
// cell is the shortest, and every cell is queued exactly once. tests/grid/plain.cpp has the textbook version.
#include <wickdelve/grid/paths.hpp>

#include "bits.hpp"
#include "flat_window.hpp"
#include "workspace.hpp"

#include <array>
#include <cstring>
#include <utility>

namespace wickdelve {

using detail::FlatWindow;

namespace {

/// Each byte's bits, as eight bytes.
constexpr auto spread_bits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned bit = 0; bit < 8; ++bit) {
            table[byte][bit] = (byte >> bit) & 1U;
        }
    }
    return table;
}();

/// The cells that a field with this limit could reach, and one more all round for `step_down`.
Rect field_window(Rect bounds, std::span<const Point> sources, int limit) {
    Point low{bounds.width, bounds.height};
    Point high{-1, -1};
    for (const Point source : sources) {
        if (bounds.contains(source)) {
            low = {std::min(low.x, source.x), std::min(low.y, source.y)};
            high = {std::max(high.x, source.x), std::max(high.y, source.y)};
        }
    }
    if (high.x < 0 || limit < 0) {
        return {};
    }
    return detail::window_around(low, high, std::min(limit, unlimited - 1) + 1, bounds);
}

/// Calls `search` with `moves` as a compile-time constant, so that each kind of move gets its own tight loop.
template <class Search>
void with_constant(Moves moves, Search search) {
    switch (moves) {
    case Moves::eight:
        return search(std::integral_constant<Moves, Moves::eight>{});
    case Moves::eight_no_corners:
        return search(std::integral_constant<Moves, Moves::eight_no_corners>{});
    case Moves::four:
        return search(std::integral_constant<Moves, Moves::four>{});
    }
}

/// Breadth-first search from the queued sources. Returns the number of cells reached, which the queue then
/// lists.
template <Moves Allowed>
std::size_t count_steps(FlatWindow window, int limit) {
    std::size_t next = 0;
    std::size_t ring_end = window.queued;
    int distance = 0;
    while (next < window.queued && distance < limit) {
        const std::size_t cell = window.queue[next++];
        window.values[cell] = distance;
        window.queue_neighbours<Allowed>(cell);
        const bool ring_done = next == ring_end;
        distance += ring_done ? 1 : 0;
        ring_end = ring_done ? window.queued : ring_end;
    }
    for (; next < window.queued; ++next) {
        window.values[window.queue[next]] = distance;
    }
    return window.queued;
}

/// Dijkstra's search with a bucket for each distance. A bucket is a list of places in the queue, joined by
/// `links`.
template <Moves Allowed>
void add_up_costs(FlatWindow window, std::uint32_t* links, int limit) {
    constexpr std::uint32_t end_of_list = UINT32_MAX;
    constexpr unsigned bucket_count = 256;  // more than any cost, so that they can be used in a ring
    std::array<std::uint32_t, bucket_count> buckets{};
    buckets.fill(end_of_list);
    std::size_t filed = 0;
    const auto file = [&](unsigned distance) {
        links[filed] = std::exchange(buckets[distance % bucket_count], static_cast<std::uint32_t>(filed));
    };
    for (; filed < window.queued; ++filed) {
        file(0);
    }
    std::size_t settled = 0;
    for (unsigned distance = 0; settled < filed && distance <= static_cast<unsigned>(limit); ++distance) {
        std::uint32_t place = std::exchange(buckets[distance % bucket_count], end_of_list);
        for (; place != end_of_list; place = links[place], ++settled) {
            window.values[window.queue[place]] = static_cast<int>(distance);
            window.queue_neighbours<Allowed>(window.queue[place]);
        }
        for (; filed < window.queued; ++filed) {
            file(distance + window.costs[window.queue[filed]]);
        }
    }
}

/// Turns distances into a flee field. Each cell starts at minus its distance, weighted a little more than a
/// step, and then slopes towards any better cell, so a far refuge is worth passing the danger for. The first
/// `window.queued` cells of the queue are in order of distance; `lowered` is a second queue.
template <Moves Allowed>
void slope_away(const FlatWindow window, int* starting_values, std::uint32_t* lowered) {
    constexpr int step = 5;
    constexpr int reward_for_distance = 6;
    for (std::size_t place = 0; place < window.queued; ++place) {
        starting_values[place] = window.values[window.queue[place]] *= -reward_for_distance;
    }
    // Both queues are in order, so merging them visits cells from the lowest up, as a priority queue would.
    std::size_t unvisited = window.queued;
    std::size_t head = 0;
    std::size_t tail = 0;
    while (unvisited > 0) {
        std::size_t cell = window.queue[unvisited - 1];
        if (head < tail && window.values[lowered[head]] < starting_values[unvisited - 1]) {
            cell = lowered[head++];
        } else if (window.values[cell] != starting_values[--unvisited]) {
            continue;
        }
        const int offer = window.values[cell] + step;
        window.for_each_move<Allowed>(cell, [&](std::size_t neighbour, bool allowed) {
            if (allowed && offer < window.values[neighbour] && window.values[neighbour] < 0) {
                window.values[neighbour] = offer;
                lowered[tail++] = static_cast<std::uint32_t>(neighbour);
            }
        });
    }
}

}  // namespace

/// Prepares a field and its workspace for one computation.
class DistanceField::Search {
public:
    template <class Map>
    Search(DistanceField& field, const Map& map, std::span<const Point> sources, int limit, Moves moves)
        : field_(field), memory_(field.workspace_.memory()),
          area_(field_window(map.bounds(), sources, limit)),
          size_(static_cast<std::size_t>(area_.width + 2) * static_cast<std::size_t>(area_.height + 2)) {
        field.window_ = area_;
        field.moves_ = moves;
        flat_ = {.stride = static_cast<std::size_t>(area_.width) + 2,
                 .values = detail::at_least(field.values_, size_),
                 .waiting = detail::at_least(memory_.waiting, size_ + detail::word_bits),
                 .costs = detail::at_least(memory_.costs, size_),
                 .queue = detail::at_least(memory_.queue, size_)};
        std::fill_n(flat_.values, size_, unreached);
        read(map);
        if (moves == Moves::eight_no_corners) {
            keep_corners();
        }
        queue_sources(sources);
    }

    [[nodiscard]] FlatWindow flat() const { return flat_; }
    std::uint32_t* links() { return detail::at_least(memory_.links, size_); }
    int* starting_values() { return detail::at_least(memory_.starting_values, size_); }

private:
    void read(const BitGrid& open) {
        const detail::LineReader rows = detail::BitAccess::rows(open);
        const Rect area = area_;
        std::uint8_t* row = std::fill_n(flat_.waiting, flat_.stride + 1, 0);
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = 0; x < area.width; x += detail::word_bits) {
                std::uint64_t bits = rows.from(y, area.x + x);
                const int end = std::min(x + detail::word_bits, area.width);
                for (int at = x; at < end; at += 8, bits >>= 8U) {
                    std::memcpy(row + at, spread_bits[bits % spread_bits.size()].data(), 8);
                }
            }
            row = std::fill_n(row + area.width, 2, 0);
        }
        std::fill_n(row, flat_.stride - 1, 0);
        if (field_.moves_ == Moves::eight_no_corners) {
            std::copy_n(flat_.waiting, size_, flat_.costs);
        }
    }

    void read(const Costs& costs) {
        std::fill_n(flat_.costs, size_, 0);
        for (Point row{area_.x, area_.y}; row.y < area_.y + area_.height; ++row.y) {
            std::copy_n(&costs[row], area_.width, flat_.costs + field_.index(row));
        }
        std::transform(flat_.costs, flat_.costs + size_, flat_.waiting,
                       [](std::uint8_t cost) { return cost != 0; });
    }

    void keep_corners() {
        field_.corners_ = BitGrid{area_.width, area_.height};
        area_.for_each([&](Point p) {
            field_.corners_.set(p - Point{area_.x, area_.y}, flat_.costs[field_.index(p)] != 0);
        });
    }

    void queue_sources(std::span<const Point> sources) {
        for (const Point source : sources) {
            if (field_.at(source) != 0 && area_.contains(source)) {
                const std::size_t cell = field_.index(source);
                flat_.values[cell] = 0;
                flat_.waiting[cell] = 0;
                flat_.queue[flat_.queued++] = static_cast<std::uint32_t>(cell);
            }
        }
    }

    DistanceField& field_;
    detail::Workspace::Memory& memory_;
    Rect area_;
    std::size_t size_;
    FlatWindow flat_;
};

void DistanceField::compute(const BitGrid& open, std::span<const Point> sources, int limit, Moves moves) {
    const Search search{*this, open, sources, limit, moves};
    with_constant(moves, [&](auto allowed) { count_steps<allowed()>(search.flat(), limit); });
}

void DistanceField::compute(const Costs& costs, std::span<const Point> sources, int limit, Moves moves) {
    Search search{*this, costs, sources, limit, moves};
    with_constant(moves,
                  [&](auto allowed) { add_up_costs<allowed()>(search.flat(), search.links(), limit); });
}

void DistanceField::compute_flee(const BitGrid& open, std::span<const Point> sources, int limit,
                                 Moves moves) {
    Search search{*this, open, sources, limit, moves};
    with_constant(moves, [&](auto allowed) {
        FlatWindow window = search.flat();
        window.queued = count_steps<allowed()>(window, limit);
        slope_away<allowed()>(window, search.starting_values(), search.links());
    });
}

std::optional<Point> DistanceField::step_down(Point from) const {
    const Point corner = from - Point{window_.x, window_.y};
    const auto allowed = [&](Point step) {
        return step.x == 0 || step.y == 0 || moves_ == Moves::eight ||
               (moves_ == Moves::eight_no_corners && corners_[corner + Point{step.x, 0}] &&
                corners_[corner + Point{0, step.y}]);
    };
    std::optional<Point> lowest;
    int lowest_value = at(from);
    for (const Point step : eight_directions) {
        const int value = at(from + step);
        if (value < lowest_value && allowed(step)) {
            lowest = from + step;
            lowest_value = value;
        }
    }
    return lowest;
}

}  // namespace wickdelve
