// Maps and generated floors, cell by cell.
#include <utility>

#include "content/atlas/atlas.hpp"
#include "making/json_lists.hpp"
#include "making/making.hpp"
#include "rules/floors/generate.hpp"
#include "rules/floors/route.hpp"

namespace wickdelve::making {
namespace {

std::string cells_json(const Pack& pack, const Map& map) {
    const Writing writing = writing_for(pack);
    std::vector<Tile> tiles;
    const std::string cells = json_list(map.tiles.cells(), [&](const Tile& tile) {
        if (!std::ranges::contains(tiles, tile)) {
            tiles.push_back(tile);
        }
        return std::to_string(std::ranges::find(tiles, tile) - tiles.begin());
    });
    const auto layers = [&](const Tile& tile) {
        std::vector<TerrainId> ids{tile.ground, tile.cover, tile.air};
        std::erase(ids, TerrainId{});
        return json_of(writing, ids);
    };
    const auto placed = [&](const auto& thing) {
        return fmt::format(R"({{"key":{},"x":{},"y":{}}})", json_of(writing, thing.kind), thing.at.x,
                           thing.at.y);
    };
    return fmt::format(R"({{"width":{},"tiles":{},"cells":{},"start":{},"mobs":{},"items":{},"signs":{}}})",
                       map.tiles.width(), json_list(tiles, layers), cells, json_of(writing, map.start),
                       json_list(map.monsters, placed), json_list(map.items, placed),
                       json_of(writing, map.signs));
}

}  // namespace

std::string floor_json(const Pack& pack, int floor, std::uint64_t seed) {
    if (floor < (pack.has_prologue ? 0 : 1) || std::cmp_greater_equal(floor, pack.floors.size())) {
        return "null";
    }
    const FloorHeading& heading = pack.floors[static_cast<std::size_t>(floor)];
    return cells_json(pack, generate_floor(pack, seed, heading.depth, route_to(pack, seed, heading)));
}

std::string map_json(const Pack& pack, std::string_view id) {
    const Id<DrawnMap> found = pack.atlas->maps.find(id);
    return found ? cells_json(pack, pack.atlas->maps[found].map) : "null";
}

Route route_to(const Pack& pack, std::uint64_t seed, const FloorHeading& floor) {
    return route_by(pack, seed, floor.depth, StairKind::none, floor.region_id);
}

}  // namespace wickdelve::making
