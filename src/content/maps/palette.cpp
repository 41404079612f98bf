#include "content/maps/palette.hpp"

#include <fmt/format.h>

#include "content/reading/checks.hpp"
#include "content/reading/definitions.hpp"
#include "content/reading/read.hpp"
#include "content/text.hpp"

namespace wickdelve {
namespace {

constexpr Color unknown_red{255, 0, 0};

bool has_room_for_terrain(Reading& reading, Position at, const Pack& pack, std::size_t more) {
    if (pack.terrain.entries.size() + more > max_table_size) {
        reading.error(at, fmt::format("this is past the limit of {} kinds of terrain", max_table_size));
        return false;
    }
    return true;
}

/// While the map is read, its own names hide the pack's.
std::vector<TerrainId> add_own_terrain(Reading& reading, const Json& types, const std::string& map_id,
                                       Pack& pack) {
    if (types.object() == nullptr) {
        reading.wrong_type(types, "terrainTypes", "an object in { }");
        return {};
    }
    if (!has_room_for_terrain(reading, types.at, pack, types.object()->size())) {
        return {};
    }
    std::vector<const JsonMember*> entries;
    std::vector<TerrainId> ids;
    for (const JsonMember& entry : *types.object()) {
        if (entry.key != "$schema") {
            ids.push_back({static_cast<std::uint16_t>(pack.terrain.entries.size() + entries.size())});
            entries.push_back(&entry);
            reading.names(noun_of<Terrain>).add(entry.key, ids.back().index);
        }
    }
    for (const JsonMember* entry : entries) {
        pack.terrain.entries.push_back(read_terrain(reading, *entry));
        pack.terrain.entries.back().id = fmt::format("{}/{}", map_id, entry->key);
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        check_terrain(reading, pack, pack[ids[index]], entries[index]->value);
    }
    return ids;
}

/// A glyph means the terrain whose key it is, or else the first that has it.
std::map<char32_t, TerrainId> terrain_by_glyph(const Pack& pack, std::span<const TerrainId> candidates,
                                               const Names& names) {
    std::map<char32_t, TerrainId> by_glyph;
    for (const TerrainId id : candidates) {
        const char32_t glyph = pack[id].glyph;
        const auto keyed = names.indices.find(utf8_of(glyph));
        if (keyed != names.indices.end() && keyed->second == id.index) {
            by_glyph[glyph] = id;
        } else {
            by_glyph.emplace(glyph, id);
        }
    }
    return by_glyph;
}

Tile read_legend_entry(Reading& reading, const JsonMember& entry, const Pack& pack) {
    Tile tile;
    const Json::Array* list = entry.value.array();
    for (const Json& name : list != nullptr ? std::span{*list} : std::span{&entry.value, 1}) {
        TerrainId id;
        read(reading, name, entry.key, id);
        if (!id) {
            continue;
        }
        if (tile[pack[id].layer]) {
            reading.error(name.at, fmt::format("{} already has terrain in the {} layer", in_quotes(entry.key),
                                               enum_name(pack[id].layer)));
        }
        tile[pack[id].layer] = id;
    }
    return tile;
}

}  // namespace

GlyphTiles read_palette(Reading& reading, const Json* terrain_types, const Json* legend,
                        const std::string& map_id, Pack& pack) {
    Names& names = reading.names(noun_of<Terrain>);
    const Names pack_names = names;
    std::vector<TerrainId> candidates;
    if (terrain_types != nullptr) {
        candidates = add_own_terrain(reading, *terrain_types, map_id, pack);
    } else {
        candidates = pack.terrain.ids();
        candidates.resize(pack_names.all.size());  // the rest belong to other maps
        std::erase_if(candidates, [&](TerrainId id) { return pack[id].glyph == U' '; });
    }

    GlyphTiles tiles;
    for (const auto& [glyph, id] : terrain_by_glyph(pack, candidates, names)) {
        tiles[glyph][pack[id].layer] = id;
    }
    if (legend != nullptr && legend->object() == nullptr) {
        reading.wrong_type(*legend, "legend", "an object in { }");
    } else if (legend != nullptr) {
        for (const JsonMember& entry : *legend->object()) {
            tiles[read_glyph_key(reading, entry)] = read_legend_entry(reading, entry, pack);
        }
    }
    names = pack_names;

    if (const auto floor = tiles.find(floor_glyph); floor != tiles.end()) {
        for (auto& [glyph, tile] : tiles) {
            if (!tile.ground && tile != Tile{}) {
                tile.ground = floor->second.ground;
            }
        }
    }
    return tiles;
}

Tile add_unknown_terrain(Reading& reading, Position at, char32_t glyph, const std::string& map_id,
                         Pack& pack) {
    if (!has_room_for_terrain(reading, at, pack, 1)) {
        return {};
    }
    const TerrainId id{static_cast<std::uint16_t>(pack.terrain.entries.size())};
    pack.terrain.entries.push_back({.id = fmt::format("{}/{}", map_id, utf8_of(glyph)),
                                    .glyph = glyph,
                                    .fg = unknown_red,
                                    .name = "unknown terrain",
                                    .description = "unknown terrain",
                                    .is_passable = false,
                                    .is_transparent = false});
    return {.ground = id};
}

}  // namespace wickdelve
