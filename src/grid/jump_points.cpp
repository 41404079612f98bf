#include "jump_points.hpp"

#include <array>

namespace wickdelve::detail {
namespace {

/// The open cells of a 3 by 3 block, a bit for each, row by row.
using Block = unsigned;
constexpr std::size_t block_count = 512;

constexpr bool is_open(Block block, Point step) {
    return ((block >> static_cast<unsigned>((3 * (step.y + 1)) + step.x + 1)) & 1U) != 0;
}

constexpr std::size_t direction_of(Point step) {
    constexpr std::array<std::size_t, 9> row_by_row{7, 0, 4, 3, 0, 1, 6, 2, 5};
    return row_by_row[(3 * (step.y + 1)) + step.x + 1];
}

constexpr unsigned bit_of(Point step) {
    return 1U << direction_of(step);
}

/// The steps that carry on from `arrival` on open ground.
constexpr unsigned natural_steps(Point arrival) {
    return arrival.x == 0 || arrival.y == 0
               ? bit_of(arrival)
               : bit_of(arrival) | bit_of({arrival.x, 0}) | bit_of({0, arrival.y});
}

constexpr unsigned legal_steps(Block block, bool cuts_corners) {
    unsigned steps = 0;
    for (const Point step : eight_directions) {
        const bool has_room = cuts_corners || step.x == 0 || step.y == 0 ||
                              (is_open(block, {step.x, 0}) && is_open(block, {0, step.y}));
        steps |= is_open(block, step) && has_room ? bit_of(step) : 0;
    }
    return steps;
}

/// The turns that an obstacle forces: steps to cells that the previous cell could not have reached as
/// cheaply.
constexpr unsigned forced_steps(Block block, Point arrival, bool cuts_corners) {
    const auto unless_open = [block](Point cell, unsigned steps) { return is_open(block, cell) ? 0 : steps; };
    if (arrival.x != 0 && arrival.y != 0) {
        return !cuts_corners ? 0
                             : unless_open({-arrival.x, 0}, bit_of({-arrival.x, arrival.y})) |
                                   unless_open({0, -arrival.y}, bit_of({arrival.x, -arrival.y}));
    }
    const auto towards = [&](Point side) {
        return cuts_corners ? unless_open(side, bit_of(arrival + side))
                            : unless_open(side - arrival, bit_of(side) | bit_of(arrival + side));
    };
    return towards({arrival.y, arrival.x}) | towards({-arrival.y, -arrival.x});
}

/// The steps worth taking from the middle of a block, for each direction of arrival.
template <bool CutsCorners, std::size_t Arrival>
constexpr auto onward_steps = [] {
    constexpr Point arrival = eight_directions[Arrival];
    std::array<Directions, block_count> table{};
    for (Block block = 0; block < block_count; ++block) {
        table[block] =
            static_cast<Directions>((natural_steps(arrival) | forced_steps(block, arrival, CutsCorners)) &
                                    legal_steps(block, CutsCorners));
    }
    return table;
}();

/// Stopping early is always safe, and keeps a straight jump within one word of bits.
constexpr int longest_jump = word_bits - 2;
/// Longer diagonal jumps queue fewer cells, but look farther in directions that lead nowhere.
constexpr int longest_diagonal = 4;

template <bool CutsCorners>
class JumpSearch {
public:
    JumpSearch(Frontier& frontier, const BitGrid& open, Point goal, Metric metric)
        : frontier_(frontier), rows_(BitAccess::rows(open)), columns_(BitAccess::columns(open)), goal_(goal),
          metric_(metric) {}

    void run(Rect bounds, Point from) {
        frontier_.begin(bounds, from, static_cast<Directions>(legal_steps(block_at(from), CutsCorners)),
                        goal_, metric_,
                        (longest_jump * metric_.straight) + (longest_diagonal * metric_.diagonal));
        for (Frontier::Visit visit; frontier_.next(visit);) {
            go_on(visit, std::make_index_sequence<eight_directions.size()>{});
        }
    }

private:
    template <std::size_t... Direction>
    void go_on(const Frontier::Visit& visit, std::index_sequence<Direction...> /*all*/) {
        (((visit.directions & (1U << Direction)) != 0 ? jump<Direction>(visit.cell, visit.length, visit.node)
                                                      : void()),
         ...);
    }

    [[nodiscard]] Block block_at(Point cell) const {
        const auto three = [&](int y) { return static_cast<Block>(rows_.from(y, cell.x - 1) & low_bits(3)); };
        return three(cell.y - 1) | (three(cell.y) << 3U) | (three(cell.y + 1) << 6U);
    }

    /// The first step must be legal.
    template <std::size_t Direction>
    void jump(Point cell, Length length, std::uint32_t parent) {
        if constexpr (Direction < four_directions.size()) {
            jump_straight<Direction>(cell, length, parent);
        } else {
            jump_diagonally<Direction>(cell, length, parent);
        }
    }

    /// Finds the first cell ahead that is closed or has a forced turn, from the bits of three lines.
    template <std::size_t Direction>
    void jump_straight(Point cell, Length length, std::uint32_t parent) {
        constexpr Point step = eight_directions[Direction];
        constexpr bool forwards = step.x + step.y > 0;
        const auto ahead = [&](int side) {
            const LineReader& lines = step.y == 0 ? rows_ : columns_;
            const Point at = step.y == 0 ? cell : Point{cell.y, cell.x};
            return forwards ? lines.from(at.y + side, at.x) : lines.up_to(at.y + side, at.x);
        };
        const auto turns = [](std::uint64_t side) {
            const std::uint64_t next = forwards ? side >> 1U : side << 1U;
            const std::uint64_t previous = forwards ? side << 1U : side >> 1U;
            return CutsCorners ? ~side & next : side & ~previous;
        };
        const auto bit = [](int steps) {
            return std::uint64_t{1} << (forwards ? steps : word_bits - 1 - steps);
        };

        const std::uint64_t open = ahead(0);
        const std::uint64_t stops =
            (~open | turns(ahead(-1)) | turns(ahead(1)) | bit(longest_jump)) & ~bit(0);
        const int steps = forwards ? std::countr_zero(stops) : std::countl_zero(stops);

        const Point to_goal = goal_ - cell;
        const int goal_steps = (to_goal.x * step.x) + (to_goal.y * step.y);
        if ((step.y == 0 ? to_goal.y : to_goal.x) == 0 && goal_steps > 0 && goal_steps <= steps) {
            frontier_.offer(goal_, length + (goal_steps * metric_.straight), parent, 0);
        } else if ((open & bit(steps)) != 0) {
            const Point end = cell + (step * steps);
            frontier_.offer(end, length + (steps * metric_.straight), parent,
                            onward_steps<CutsCorners, Direction>[block_at(end)]);
        }
    }

    /// Jumps straight from each cell on the way, so those cells need not be queued.
    template <std::size_t Direction>
    void jump_diagonally(Point cell, Length length, std::uint32_t parent) {
        constexpr Point step = eight_directions[Direction];
        for (int steps = 1;; ++steps) {
            cell = cell + step;
            length += metric_.diagonal;
            const Directions onward = onward_steps<CutsCorners, Direction>[block_at(cell)];
            if ((onward & ~natural_steps(step)) != 0 || cell == goal_ || steps == longest_diagonal) {
                frontier_.offer(cell, length, parent, onward);
                return;
            }
            if ((onward & bit_of({step.x, 0})) != 0) {
                jump_straight<direction_of({step.x, 0})>(cell, length, parent);
            }
            if ((onward & bit_of({0, step.y})) != 0) {
                jump_straight<direction_of({0, step.y})>(cell, length, parent);
            }
            if ((onward & bit_of(step)) == 0) {
                return;
            }
        }
    }

    Frontier& frontier_;
    LineReader rows_;
    LineReader columns_;
    Point goal_;
    Metric metric_;
};

}  // namespace

void search_by_jumps(Frontier& frontier, const BitGrid& open, Point from, Point to, Moves moves,
                     Metric metric) {
    if (moves == Moves::eight) {
        JumpSearch<true>{frontier, open, to, metric}.run(open.bounds(), from);
    } else {
        JumpSearch<false>{frontier, open, to, metric}.run(open.bounds(), from);
    }
}

}  // namespace wickdelve::detail
