// Finds a key that lies behind its own lock, or behind a lock whose key lies behind this one's.
#pragma once

#include "loading/advice/walker.hpp"
#include "loading/packs/read_pack.hpp"

namespace wickdelve {

void advise_on_keys(Reading& reading, const ReadPack& read, const Walker& walker);

}  // namespace wickdelve
