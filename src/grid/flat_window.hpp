// The cells that a distance field works on, and the step from one of them to its neighbours.
#pragma once

#include <wickdelve/grid/grid.hpp>

namespace wickdelve::detail {

/// Flat arrays with a closed border, where a cell is an index and a step is an offset.
struct FlatWindow {
    std::size_t stride = 0;
    int* values = nullptr;
    std::uint8_t* waiting = nullptr;
    std::uint8_t* costs = nullptr;  ///< 0 where closed; unset for unit costs when no corner is tested
    std::uint32_t* queue = nullptr;
    std::size_t queued = 0;

    /// Calls `visit(neighbour, allowed)` for each move from `cell`.
    template <Moves Allowed, class Visit>
    void for_each_move(std::size_t cell, Visit visit) const {
        const std::size_t above = cell - stride;
        const std::size_t below = cell + stride;
        visit(above, true);
        visit(cell - 1, true);
        visit(cell + 1, true);
        visit(below, true);
        if constexpr (Allowed != Moves::four) {
            const auto passes = [&](std::size_t one, std::size_t other) {
                return Allowed == Moves::eight || costs[one] * costs[other] != 0;
            };
            visit(above - 1, passes(above, cell - 1));
            visit(above + 1, passes(above, cell + 1));
            visit(below - 1, passes(below, cell - 1));
            visit(below + 1, passes(below, cell + 1));
        }
    }

    /// Queues the neighbours that wait. It stores each one and keeps only those, to avoid unpredictable
    /// branches.
    template <Moves Allowed>
    void queue_neighbours(std::size_t cell) {
        for_each_move<Allowed>(cell, [this](std::size_t neighbour, bool allowed) {
            const std::uint8_t waits = waiting[neighbour];
            waiting[neighbour] = allowed ? 0 : waits;
            queue[queued] = static_cast<std::uint32_t>(neighbour);
            queued += allowed ? waits : 0;
        });
    }
};

}  // namespace wickdelve::detail
