// What the rules rely on, beyond the types and limits of single fields.
#pragma once

#include "content/model/pack.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

/// `pack` is what was read from `text`, perhaps with errors.
void check_definitions(Reading& reading, PackText& text, const Pack& pack, int last_floor);

/// Reports effects that name a floor which does not exist, or a map which is no floor.
void check_named_floors(Reading& reading, const Pack& pack);

}  // namespace wickdelve
