// Lines and blocks, drawn by hand: a font's own would blur, and leave gaps between cells at most sizes.
#pragma once

#include <cstdint>

#include "screen/screen.hpp"

namespace wickdelve::platform {

/// How much of each pixel a glyph covers, from 0 to 255.
using Mask = Grid<std::uint8_t>;

/// Draws nothing, and is false, if the glyph is not one of them.
bool draw_line_or_block(Mask& mask, char32_t glyph);

/// What stands for a glyph that the font lacks.
void draw_missing_glyph(Mask& mask);

}  // namespace wickdelve::platform
