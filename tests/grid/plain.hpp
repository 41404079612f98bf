// Sight and distances written as plainly as possible. The library's fast versions must agree with these
// exactly.
#pragma once

#include <wickdelve/grid/paths.hpp>

#include <compare>

namespace wickdelve::plain {

/// Symmetric shadowcasting, cell by cell, with slopes as fractions.
BitGrid sight(const BitGrid& transparent, Point origin, int radius);

/// The exact number `ones + roots * √2`.
struct Length {
    std::int64_t ones = 0;
    std::int64_t roots = 0;

    [[nodiscard]] double approximately() const;

    friend bool operator==(Length, Length) = default;
    friend std::strong_ordering operator<=>(Length a, Length b);
};

using Lengths = Grid<std::optional<Length>>;

/// 1 where open and 0 where closed.
Costs unit_costs(const BitGrid& open);

bool can_step(const Costs& costs, Point from, Point to, Moves moves);

/// Dijkstra's algorithm.
Lengths distances(const Costs& costs, std::span<const Point> sources, Moves moves, Diagonal diagonal);

/// The same, as the values that a DistanceField must hold.
Grid<int> field(const Costs& costs, std::span<const Point> sources, int limit, Moves moves);

/// Lowers cells until nothing changes.
Grid<int> flee_field(const BitGrid& open, std::span<const Point> sources, int limit, Moves moves);

/// Nothing if the path is empty or takes a step that it may not.
std::optional<Length> length_of(std::span<const Point> path, const Costs& costs, Moves moves,
                                Diagonal diagonal);

}  // namespace wickdelve::plain
