// A stretch of the descent: what it is built of, and the recipe for each of its floors.
#pragma once

#include "content/model/values.hpp"

namespace wickdelve {

/// A share of the draws, against the other weights of its table.
using Weight = Bounded<0, 1000>;

WICKDELVE_ENUM(Generator, bsp, caves, burrows, halls, maze, islands, rings)

/// How one of the `halls` is laid out. The first five are shelving in a plain room.
WICKDELVE_ENUM(HallPlan, rows, columns, bays, carrels, cloister, rotunda, nave, well, chevrons, theatre,
               cross, toppled, hexagon, clover, parterre, diamond)

/// The terrain that generators and vaults mean by "a wall" or "a door".
struct Materials {
    TerrainId wall;
    TerrainId floor;
    TerrainId corridor;  ///< with none, `floor`
    TerrainId door;      ///< with none, doorways are left open
    TerrainId stack;     ///< the partitions of halls and mazes; with none, `wall`
    TerrainId gulf;      ///< what lies between islands and rings; with none, `wall`
    TerrainId bridge;    ///< a crossing of the gulf that may be lost; with none, `causeway`
    TerrainId causeway;  ///< a crossing that lasts; with none, `floor`
    TerrainId ford;      ///< a way through deep water; with none, `floor`
    TerrainId exit;
    TerrainId brazier;  ///< with none, the floor has none
    WICKDELVE_FIELDS(wall, floor, corridor, door, stack, gulf, bridge, causeway, ford, exit, brazier)
};

/// A generator and its numbers.
struct Layout {
    Generator generator = Generator::bsp;
    Weight weight = 10;
    Bounded<24, 128> width = 64;
    Bounded<16, 128> height = 36;
    Bounded<4, 20> room_size = 7;   ///< the usual span of a room, chamber or island
    Bounded<30, 70> openness = 52;  ///< of a hundred cells, those that a cave begins with open
    Bounded<0, 20> loops = 4;       ///< short cuts, dug once everything is joined
    Percent doors = 60;             ///< of doorways
    bool is_circuit = false;        ///< the rooms are joined in a ring, with the brazier and the exit on it
    std::vector<HallPlan> halls;    ///< dealt out in turn; with none, each hall draws one of the first five
    WICKDELVE_FIELDS(generator, weight, width, height, room_size, openness, loops, doors, halls, is_circuit)
};

struct Recipe {
    std::string id;
    std::string name;                   ///< in place of the region's
    std::string arrival;                ///< a line for the log
    std::vector<std::string> arrivals;  ///< more of them, for other runs
    std::string map;                    ///< the id of a drawn map, which is then the whole floor
    std::vector<Layout> layouts;
    Materials materials;  ///< those that differ from the region's
    Amount vaults;
    Amount encounters;
    Amount loot;
    Bounded<0, 1000> oil_percent = 100;  ///< of what the descent's budget gives a floor of its size
    bool climbs_back = false;            ///< a fall returns the player to this floor's start
    WICKDELVE_FIELDS(id, name, arrival, arrivals, map, layouts, materials, vaults, encounters, loot,
                     oil_percent, climbs_back)
};

struct Region {
    std::string id;
    std::string name;
    Materials materials;
    std::vector<Recipe> floors;
    std::string says;  ///< on a stair that leads into it

    // Another region's id. With none of the three, it comes after the region before it in the files.
    std::string beside;
    std::string after;
    std::string before;

    Amount counts_as;  ///< the depths by which tables know its floors. Any further floors count as the last
    WICKDELVE_FIELDS(id, name, materials, floors, says, beside, after, before, counts_as)
};

}  // namespace wickdelve
