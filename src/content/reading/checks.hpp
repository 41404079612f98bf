// What the rules rely on, beyond the types and limits of single fields.
#pragma once

#include "content/model/pack.hpp"
#include "content/reading/pack_text.hpp"

namespace wickdelve {

/// `pack` is what was read from `text`, perhaps with errors.
void check_pack(Reading& reading, PackText& text, const Pack& pack);

/// `json` is what `terrain` was read from.
void check_terrain(Reading& reading, const Pack& pack, const Terrain& terrain, const Json& json);

}  // namespace wickdelve
