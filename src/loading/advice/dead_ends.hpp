// Finds conditions that nothing can make true, and thresholds, questions and endings that nothing leads to.
#pragma once

#include "loading/packs/read_pack.hpp"

namespace wickdelve {

void advise_on_dead_ends(Reading& reading, ReadPack& read);

}  // namespace wickdelve
