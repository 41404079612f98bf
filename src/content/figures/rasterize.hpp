// A figure as pixels.
#pragma once

#include <cstdint>
#include <vector>

#include "content/model/art.hpp"

namespace wickdelve {

/// `side` rows of `side` pixels, from the top, each from 0 (clear) to 255 (covered), with smooth edges.
/// The figure keeps its proportions and is centred. It comes no nearer to an edge than `margin` pixels,
/// which leaves room to draw a border round it.
std::vector<std::uint8_t> rasterize(const Figure& figure, int side, int margin = 0);

}  // namespace wickdelve
