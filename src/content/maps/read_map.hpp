// Reads the JSON of a map. Text and REXPaint files are turned into the same JSON first.
#pragma once

#include "content/model/map.hpp"
#include "content/model/pack.hpp"
#include "content/reading/reading.hpp"

namespace wickdelve {

/// The id of a map that is opened by itself, outside any pack.
inline constexpr std::string_view lone_map_id = "map";

struct MapSource {
    const Json* json = nullptr;
    std::string id;                        ///< goes before the ids of its own terrain, to keep them apart
    const Json* terrain_beside = nullptr;  ///< for a map with no "terrainTypes"
    bool drops_blank_rows = false;         ///< at the start and end
};

/// The map's own terrain is added to `pack`, whose ids `reading` must know.
Map read_map(Reading& reading, const MapSource& source, Pack& pack);

}  // namespace wickdelve
