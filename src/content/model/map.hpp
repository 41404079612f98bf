// A floor before anything has happened on it, whether it was drawn in a file or generated.
#pragma once

#include <limits>
#include <wickdelve/grid/grid.hpp>

#include "content/model/terrain.hpp"

namespace wickdelve {

/// `whole` shows every cell. `daylight` is line of sight at any distance, with memory. `dark` needs light.
WICKDELVE_ENUM(Lighting, whole, daylight, dark)

inline constexpr int no_floor_given = std::numeric_limits<int>::min();

/// Where an exit leads. An exit that is not listed leads where its terrain does.
struct Exit {
    Point at;
    int floor = no_floor_given;
    std::optional<Point> arrives_at;
    std::string to;  ///< the floor by name, from which the loader fills in `floor`
    WICKDELVE_FIELDS(at, floor, arrives_at, to)
};

/// Words that the player reads on first coming within `radius`.
struct Sign {
    Point at;
    Radius radius;
    std::string text;
    WICKDELVE_FIELDS(at, radius, text)
};

struct CellColors {
    Color fg;
    Color bg;

    friend bool operator==(CellColors, CellColors) = default;
};

struct Map {
    struct PlacedItem {
        ItemId kind;
        Point at;
    };
    struct PlacedMonster {
        MonsterId kind;
        Point at;
        std::optional<Mind> mind;  ///< with none, its kind's chance of sleeping decides
    };

    Grid<Tile> tiles;
    Point start;
    Lighting lighting = Lighting::dark;
    std::vector<PlacedItem> items;
    std::vector<PlacedMonster> monsters;
    std::vector<Exit> exits;
    std::vector<Sign> signs;
    Grid<std::optional<CellColors>> cell_colors;  ///< empty unless single cells have their own
};

}  // namespace wickdelve
