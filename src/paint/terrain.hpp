// Terrain as it would look in white light. Each material is a function from a point in a tile to a colour, so
// it is sharp at any size and needs no file of pixels.
#pragma once

#include "paint/bitmap.hpp"
#include "screen/artwork.hpp"

namespace wickdelve::paint {

/// Patterns run on from tile to tile, and repeat after this many.
inline constexpr int pattern_tiles = 4;

/// `variant` is the tile's place in the pattern. `is_plain` leaves out all texture, and keeps the outlines.
Image make_coat(const screen::TerrainLook& look, std::uint8_t joins, Point variant, int side, bool is_plain);

inline constexpr int flame_frames = 12;

/// Taller than it is wide, to stand on the foot of its tile.
Image make_flame(const screen::TerrainLook& look, int frame, int width);

}  // namespace wickdelve::paint
