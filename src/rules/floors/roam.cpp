// The dungeon that is generated for roaming: rooms, corridors and doors, and nothing in them.
#include <wickdelve/grid/shapes.hpp>

#include "content/atlas/atlas.hpp"
#include "rules/floors/generate.hpp"

namespace wickdelve {

Map generate_roam_dungeon(const Pack& pack, std::uint64_t seed) {
    constexpr int width = 64;
    constexpr int height = 33;
    const Materials& materials = pack.atlas->descent.roam;
    if (!materials.wall) {
        Map map = generate_floor(pack, seed, 1);
        return {.tiles = std::move(map.tiles), .start = map.start, .lighting = Lighting::whole};
    }

    Random random{seed};
    const Dungeon dungeon = bsp_dungeon(width, height, random);
    Map map{.tiles = {width, height}, .start = dungeon.rooms.front().centre(), .lighting = Lighting::whole};
    map.tiles.bounds().for_each([&](Point at) {
        // Buried rock is left void, so that the eye finds the rooms.
        if (dungeon.open[at]) {
            map.tiles[at].ground = materials.floor;
        } else if (std::ranges::any_of(eight_directions,
                                       [&](Point step) { return dungeon.open[at + step]; })) {
            map.tiles[at].ground = materials.wall;
        }
    });
    for (const Point door : dungeon.doors) {
        map.tiles[door].ground = materials.door;
    }
    return map;
}

}  // namespace wickdelve
