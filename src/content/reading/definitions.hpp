// Reads each table of a pack from its gathered text.
#pragma once

#include "content/atlas/atlas.hpp"
#include "content/reading/pack_text.hpp"

namespace wickdelve {

/// Everything but the drawn maps. Each table has an entry for each in `text`, whatever is wrong with it.
void read_definitions(Reading& reading, PackText& text, Pack& pack, Atlas& atlas);

/// One member of a "terrainTypes" object, whose key is its id and may be its glyph.
Terrain read_terrain(Reading& reading, const JsonMember& entry);

}  // namespace wickdelve
