// Puts regions in order, from what each says of where it goes.
#pragma once

#include "content/atlas/atlas.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

/// Regions that stand beside each other, of which a run goes through one.
using Stage = std::vector<Id<Region>>;

/// From the top down. None, after an error, if some region's place cannot be found.
std::vector<Stage> order_regions(Reading& reading, const Json::Object& entries, const Table<Region>& regions);

}  // namespace wickdelve
