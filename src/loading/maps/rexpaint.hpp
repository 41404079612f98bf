// Reads an image from the editor REXPaint, once it is unzipped.
#pragma once

#include <expected>

#include "content/model/map.hpp"

namespace wickdelve {

/// The layers, flattened.
struct RexImage {
    Grid<char32_t> glyphs;                   ///< a space where nothing is drawn
    Grid<std::optional<CellColors>> colors;  ///< none where every layer is transparent
};

/// The image, or what is wrong with it.
std::expected<RexImage, std::string> read_rexpaint(std::string_view bytes);

}  // namespace wickdelve
