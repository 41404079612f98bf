// Gives each thing in a pack the art that its files have for it.
#pragma once

#include "content/atlas/atlas.hpp"
#include "loading/art/art_text.hpp"

namespace wickdelve {

/// `pack` has its name and all its tables, with the terrain of its maps.
Art read_art(Reading& reading, ArtText& text, const Pack& pack, const Atlas& atlas);

}  // namespace wickdelve
