// Reads a map from the editor Tiled: its layers are flattened, and its objects stand on them.
#pragma once

#include "loading/maps/drawing.hpp"

namespace wickdelve {

/// `map` is from `parse_tiled_file`, and its outside tilesets are among `beside`.
std::optional<Drawing> drawing_of_tiled(Reading& reading, const Json& map,
                                        std::span<const SourceFile> beside);

}  // namespace wickdelve
