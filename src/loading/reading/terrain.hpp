// Reads and checks one kind of terrain, which packs and maps both define.
#pragma once

#include "content/model/pack.hpp"
#include "loading/reading/validator.hpp"

namespace wickdelve {

/// A terrainTypes.json holds the terrain itself or, as a pack's file does, has it in "terrainTypes".
const Json& terrain_within(const Json& file);

/// One member of a "terrainTypes" object, whose key is its id and may be its glyph.
Terrain read_terrain(Reading& reading, const JsonMember& entry);

/// What the rules rely on, once all the terrain that it may name is in `pack`.
void check_terrain(const Validator& validator, const Pack& pack, const Terrain& terrain, int last_floor);

}  // namespace wickdelve
