// A floor's tiles as a palette and a line of runs: "12a3bc" is twelve of the first tile, three of the second
// and one of the third. Past "z", capitals are the leading digits in base 26, so the 27th is "Ba".
#pragma once

#include <optional>
#include <span>

#include <wickdelve/grid/grid.hpp>

#include "content/model/terrain.hpp"

namespace wickdelve {

struct TileRuns {
    std::vector<Tile> palette;
    std::string cells;
};

/// An entry of the palette in a file. `blocks` and `role` say what could stand in for its ground, should
/// that go from the pack.
struct PaletteEntry {
    TerrainId ground;
    TerrainId cover;
    TerrainId air;
    bool blocks = false;
    std::optional<Role> role;
    WICKDELVE_FIELDS(ground, cover, air, blocks, role)
};

struct SavedTiles {
    int width = 0;
    int height = 0;
    std::vector<PaletteEntry> palette;
    std::string cells;
    WICKDELVE_FIELDS(width, height, palette, cells)
};

TileRuns to_runs(const Grid<Tile>& tiles);

/// False unless the runs fill `tiles` exactly, and all from the palette.
bool fill_from_runs(const TileRuns& runs, Grid<Tile>& tiles);

}  // namespace wickdelve
