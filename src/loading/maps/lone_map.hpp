// Reads a map that is opened by itself, outside any pack.
#pragma once

#include <functional>

#include "loading/load.hpp"
#include "loading/maps/read_map.hpp"

namespace wickdelve {

/// Looks further at a map that has been read, while its file can still be pointed into.
using MapReview = std::function<void(Reading&, const Pack&, const ReadMap&)>;

/// As `load_map`. `base` may be null.
LoadedMap load_lone_map(const SourceFile& file, std::span<const SourceFile> beside, const Pack* base,
                        const MapReview& review);

}  // namespace wickdelve
