// Works out each floor's recipe from the regions, and checks that every floor can be generated.
#pragma once

#include "content/atlas/atlas.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

/// Fills `atlas.floors`, `pack.floors` and `pack.has_prologue`. Gives where each floor is written.
std::vector<Position> list_floors(Reading& reading, PackText& text, Atlas& atlas, Pack& pack);

}  // namespace wickdelve
