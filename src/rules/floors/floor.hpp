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
    std::optional<Point> dark_exit;      ///< the second of two stairs, of which `exit` is then the lit one
    std::optional<Point> brazier;
    std::vector<Room> rooms;
    std::vector<Plot> plots;

    [[nodiscard]] std::vector<Point> exits() const {
        std::vector<Point> both;
        for (const std::optional<Point> at : {exit, dark_exit}) {
            if (at) {
                both.push_back(*at);
            }
        }
        return both;
    }
};

/// Which floor is being built, and what its stair has promised.
struct Site {
    const FloorHeading* floor = nullptr;
    const Prospect* prospect = nullptr;  ///< null if nothing

    [[nodiscard]] bool draws(const Placement& entry) const { return entry.is_usual_on(*floor); }
    [[nodiscard]] bool promises(const Placement& entry) const {
        return entry.is_promised_on(*floor, prospect);
    }
};

inline Site site_of(const Pack& pack, const Leg& leg) {
    return {&pack.floor_of(leg), pack.prospect_of(leg)};
}

/// What `generate_floor` gives. A `generator` takes the place of the recipe's, unless the floor is drawn.
BuiltFloor build_floor(const Pack& pack, std::uint64_t seed, int depth, const Route& route = {},
                       std::optional<Generator> generator = {});

}  // namespace wickdelve
