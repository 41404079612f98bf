// Ways across a grid: the distance of every cell from some sources, and the shortest path between two cells.
#pragma once

#include <wickdelve/grid/grid.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace wickdelve {

/// What it costs to enter each cell, from 1 to 255. 0 closes the cell.
using Costs = Grid<std::uint8_t>;

namespace detail {

/// Memory that a search keeps only to use it again. A copy starts empty.
class Workspace {
public:
    struct Memory;

    Workspace();
    Workspace(const Workspace& other);
    Workspace(Workspace&& other) noexcept;
    Workspace& operator=(const Workspace& other);
    Workspace& operator=(Workspace&& other) noexcept;
    ~Workspace();

    Memory& memory();

private:
    std::unique_ptr<Memory> memory_;
};

}  // namespace detail

/// How far each cell is from the nearest source. A diagonal step counts as much as a straight one.
/// Sources need not be open, and those off the grid are ignored. With a `limit`, cells farther than that are
/// unreached, and the work does not depend on the size of the grid.
/// Keep one and compute it again, on any grid: it reuses its memory.
class DistanceField {
public:
    static constexpr int unreached = INT32_MAX;

    /// Counts steps.
    void compute(const BitGrid& open, std::span<const Point> sources, int limit = unlimited,
                 Moves moves = Moves::eight);

    /// Adds up the costs of the cells entered on the way out from a source.
    void compute(const Costs& costs, std::span<const Point> sources, int limit = unlimited,
                 Moves moves = Moves::eight);

    /// A field to walk down to get away from the sources, over the cells within `limit` steps of them. It
    /// prefers a long way out to a near dead end, and never leads through a source. Sources are 0 and the
    /// rest negative.
    void compute_flee(const BitGrid& open, std::span<const Point> sources, int limit = unlimited,
                      Moves moves = Moves::eight);

    /// `unreached` if there is no way to `p`, as off the grid.
    [[nodiscard]] int at(Point p) const { return window_.contains(p) ? values_[index(p)] : unreached; }

    /// The lowest cell one move from `from`, if it is lower than `from`. Ties go by `eight_directions`.
    [[nodiscard]] std::optional<Point> step_down(Point from) const;

    /// A rectangle on the grid that holds every reached cell.
    [[nodiscard]] Rect bounds() const { return window_; }

private:
    class Search;

    /// The window is stored with a border of one cell.
    [[nodiscard]] std::size_t index(Point p) const {
        return (static_cast<std::size_t>(p.y - window_.y + 1) * static_cast<std::size_t>(window_.width + 2)) +
               static_cast<std::size_t>(p.x - window_.x + 1);
    }

    Rect window_;
    Moves moves_ = Moves::eight;
    std::vector<int> values_;
    BitGrid corners_;  ///< the open cells of the window, when corners may not be cut
    detail::Workspace workspace_;
};

/// The length of a diagonal step, where a straight one is 1.
enum class Diagonal : std::uint8_t { one, root_two };

/// Finds exactly shortest paths. Among equals, the choice is the same on every machine.
/// Keep one and use it again, on any grid: it reuses its memory.
class PathFinder {
public:
    /// Every cell from `from` to `to`, with both ends, or none if there is no way. `from` need not be open.
    std::vector<Point> find(const BitGrid& open, Point from, Point to, Moves moves = Moves::eight,
                            Diagonal diagonal = Diagonal::one);

    /// The same, where a step costs its length times the cost of the cell that it enters.
    std::vector<Point> find(const Costs& costs, Point from, Point to, Moves moves = Moves::eight,
                            Diagonal diagonal = Diagonal::one);

private:
    detail::Workspace workspace_;
};

}  // namespace wickdelve
