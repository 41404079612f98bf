// A floor together with how it was put together, for the tools and tests that look behind the map.
#pragma once

#include "content/atlas/atlas.hpp"

namespace wickdelve {

/// A room, a chamber of a cave, or an island.
struct Room {
    Rect area;
    Point centre;
};

/// A vault as it lies on a floor.
struct Plot {
    const Vault* vault = nullptr;
    Grid<const Symbol*> cells;  ///< turned and mirrored
    Point corner;

    [[nodiscard]] Rect area() const { return {corner.x, corner.y, cells.width(), cells.height()}; }
    [[nodiscard]] const Symbol& symbol_at(Point at) const { return *cells[at - corner]; }
};

/// It points into its pack.
struct BuiltFloor {
    Map map;
    std::optional<Generator> generator;  ///< none for a drawn map
    std::optional<Point> exit;           ///< the goal on the last floor; only a drawn map may have none
    std::optional<Point> brazier;
    std::vector<Room> rooms;
    std::vector<Plot> plots;
};

/// What `generate_floor` gives. A `generator` takes the place of the recipe's, unless the floor is drawn.
BuiltFloor build_floor(const Pack& pack, std::uint64_t seed, int depth,
                       std::optional<Generator> generator = {});

}  // namespace wickdelve
