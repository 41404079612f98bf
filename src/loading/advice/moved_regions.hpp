// Warns when a mod has pushed a region of the core pack away from the depths by which its tables know it.
#pragma once

#include "loading/packs/read_pack.hpp"

namespace wickdelve {

void advise_on_moved_regions(Reading& reading, const ReadPack& read);

}  // namespace wickdelve
