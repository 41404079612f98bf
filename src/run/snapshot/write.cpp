#include "run/snapshot/snapshot.hpp"
#include "run/snapshot/snapshot_writer.hpp"
#include "run/snapshot/tile_runs.hpp"

namespace wickdelve {

void SnapshotWriter::write(const Grid<Tile>& tiles) {
    const TileRuns runs = to_runs(tiles);
    std::vector<PaletteEntry> palette;
    palette.reserve(runs.palette.size());
    for (const Tile tile : runs.palette) {
        PaletteEntry& entry = palette.emplace_back(tile.ground, tile.cover, tile.air);
        if (tile.ground) {
            const Terrain& ground = (*pack_)[tile.ground];
            entry.blocks = !ground.is_passable;
            entry.role = ground.role == Role::none ? std::nullopt : std::optional{ground.role};
        }
    }
    write(SavedTiles{tiles.width(), tiles.height(), std::move(palette), runs.cells});
}

std::string write_world(const Pack& pack, const World& world) {
    SnapshotWriter writer{&pack};
    writer.write(world);
    return std::move(writer.text);
}

}  // namespace wickdelve
