// Reads the JSON of a map, whether it is to be walked or to be a vault.
#pragma once

#include "content/atlas/tables.hpp"
#include "loading/maps/palette.hpp"
#include "loading/maps/rows.hpp"

namespace wickdelve {

/// The id of a map that is opened by itself, outside any pack.
inline constexpr std::string_view lone_map_id = "map";

/// A vault's characters mean what its own legend says, and then what the map says, and then what the shared
/// legend does. Only then does the pack's terrain count.
struct VaultLegends {
    const Legend& own;
    const Legend& shared;
};

struct MapSource {
    const Json& json;
    std::string id;
    MapFormat format = MapFormat::json;
    const Json* terrain_beside = nullptr;   ///< for a map with no "terrainTypes"
    const VaultLegends* legends = nullptr;  ///< of a vault, which needs no start
};

struct ReadMap {
    Map map;  ///< with no tiles, if its rows could not be read
    RowPlaces places;
    Grid<const Symbol*>
        symbols;            ///< of a vault: set where a legend gives a cell its meaning, and its tile is void
    bool is_sound = false;  ///< its tiles and its start are what its maker meant
};

/// Whether JSON has "terrainRows", however it is spelt.
bool looks_like_a_map(const Json& json);

ReadMap read_map(MapContext& context, const MapSource& source);

}  // namespace wickdelve
