// What each terrain is drawn as: the material that its style calls for, and its colours in white light.
#pragma once

#include "content/model/pack.hpp"
#include "screen/artwork.hpp"

namespace wickdelve::ui {

/// In tiles. Where the pack gives no style, one is inferred from the terrain's fields, and its glyph is kept.
/// A cloud has no material: it is drawn with the light.
screen::TerrainLook tile_look(const Pack& pack, TerrainId id);

/// In glyphs: a square of colour, with the terrain's glyph on it.
screen::TerrainLook glyph_look(const Terrain& terrain, screen::Rgb fg, std::optional<screen::Rgb> bg);

bool is_cloud(const Pack& pack, TerrainId id);

}  // namespace wickdelve::ui
