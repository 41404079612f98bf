// Shapes as pictures: a figure, a glyph or a symbol in one colour, given relief and a dark outline.
#pragma once

#include <functional>

#include "paint/bitmap.hpp"
#include "screen/shape.hpp"

namespace wickdelve::paint {

/// A glyph in bold, centred in a square, with an em of `glyph_em` of the side. Only a platform has a font.
using GlyphSource = std::function<Mask(char32_t glyph, int side)>;
inline constexpr float glyph_em = 0.9F;

Image make_figure(const screen::Shape& shape, screen::Rgb color, int side, bool is_outlined,
                  const GlyphSource& glyphs);

}  // namespace wickdelve::paint
