// Finds the monsters, items and vaults that no run can ever meet.
#pragma once

#include "loading/packs/read_pack.hpp"

namespace wickdelve {

void advise_on_appearances(Reading& reading, ReadPack& read);

}  // namespace wickdelve
