// What each character in a map's rows stands for.
#pragma once

#include "content/maps/read_map.hpp"

namespace wickdelve {

inline constexpr char32_t floor_glyph = U'.';
inline constexpr char32_t start_glyph = U'@';

using GlyphTiles = std::map<char32_t, Tile>;

/// From the map's own terrain, which is added to `pack`, or else the pack's; and then from its legend.
/// `terrain_types` and `legend` may be null.
GlyphTiles read_palette(Reading& reading, const Json* terrain_types, const Json* legend,
                        const std::string& map_id, Pack& pack);

/// Adds the red, blocking terrain that stands in for a glyph that has none.
Tile add_unknown_terrain(Reading& reading, Position at, char32_t glyph, const std::string& map_id,
                         Pack& pack);

}  // namespace wickdelve
