// Light, darkness, clouds and dread, laid over the terrain.
//
// They all come down to two colours for each pixel: one that multiplies it, and one that is added to it.
// Those are worked out on a coarse grid, a few samples to a tile, and stretched smoothly over the pixels
// between.
//
// Brightness is blended only among lit tiles, and is then cut off along their outline. So the light has no
// steps within it, and yet it is plain which tiles are lit, as the rules need.
#pragma once

#include "paint/bitmap.hpp"
#include "screen/artwork.hpp"

namespace wickdelve::paint {

void apply_light(Target target, const screen::Scenery& scenery);

}  // namespace wickdelve::paint
