// Rectangles of pixels, and laying one over another.
#pragma once

#include "paint/tint.hpp"

namespace wickdelve::paint {

using Bitmap = Grid<Pixel>;

/// How much of each pixel a shape covers, from 0 to 255.
using Mask = Grid<std::uint8_t>;

struct Image {
    Bitmap pixels;
    bool is_opaque = false;
};

/// A part of a bitmap, outside which nothing is drawn.
struct Target {
    Bitmap& pixels;
    Rect clip;
};

Rect overlap(Rect a, Rect b);

/// Stretched to `to`, if that is not its size. At a `flash` of 1 it is all white.
void draw_image(Target target, const Image& image, Rect to, float opacity = 1, float flash = 0);

void fill_rect(Target target, Rect area, Pixel color);

}  // namespace wickdelve::paint
