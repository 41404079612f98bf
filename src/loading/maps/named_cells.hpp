// Finds what the names on another tool's map (named_grid.hpp) stand for in the pack.
#pragma once

#include "loading/maps/named_grid.hpp"
#include "loading/maps/palette.hpp"

namespace wickdelve {

struct NamedCell {
    Tile tile;
    MonsterId monster;
    std::vector<ItemId> items;
    bool is_start = false;
};

/// By the character that stands for each in the rows. Terrain that nothing names gets a placeholder, and
/// one warning covers all that was not found.
std::map<char32_t, NamedCell> read_named_cells(MapContext& context, Palette& palette,
                                               const CellNames& cell_names, MapFormat format);

}  // namespace wickdelve
