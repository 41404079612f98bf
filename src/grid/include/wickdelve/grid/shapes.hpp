// Random maps: rooms with corridors, and caves. The outermost cells are always closed, and the open cells
// always connect four ways. A map at least 3 by 3 has an open cell; a smaller one has none.
#pragma once

#include <wickdelve/grid/grid.hpp>
#include <wickdelve/grid/random.hpp>

#include <vector>

namespace wickdelve {

struct DungeonOptions {
    int min_room_width = 5;
    int min_room_height = 4;
    int max_room_width = 14;
    int max_room_height = 9;
    int loop_percent = 35;  ///< the chance of a corridor between neighbouring rooms that need none
};

struct Dungeon {
    BitGrid open;
    std::vector<Rect> rooms;  ///< their floors, which never touch
    std::vector<Point>
        doors;  ///< open cells in rooms' walls, with a closed cell to each side; never adjacent
};

/// Splits the map in two again and again (binary space partition), puts a room in each part, and digs
/// corridors.
Dungeon bsp_dungeon(int width, int height, Random& random, const DungeonOptions& options = {});

struct CaveOptions {
    int open_percent = 54;  ///< of the noise that the cave grows from
    int smoothing = 4;      ///< rounds in which each cell follows the majority around it
    int min_pocket = 12;    ///< smaller pockets are filled, and the rest joined by tunnels
};

/// Grows a cave with a cellular automaton. True cells are open.
BitGrid cellular_cave(int width, int height, Random& random, const CaveOptions& options = {});

}  // namespace wickdelve
