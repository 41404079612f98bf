#include "loading/maps/palette.hpp"

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/maps/webrogue.hpp"
#include "loading/reading/floor_names.hpp"
#include "loading/reading/read.hpp"
#include "loading/reading/terrain.hpp"

namespace wickdelve {
namespace {

constexpr Color unknown_red{255, 0, 0};
constexpr Color placeholder_pink{255, 128, 255};

bool has_room_for_terrain(Reading& reading, Position at, const Pack& pack, std::size_t more) {
    if (pack.terrain.entries.size() + more > max_table_size) {
        reading.error(at, fmt::format("this is past the limit of {} kinds of terrain", max_table_size));
        return false;
    }
    return true;
}

/// A glyph means the terrain whose key it is, or else the first that has it.
void offer_glyph(TerrainSet& set, const Pack& pack, TerrainId id, std::string_view key) {
    const Terrain& terrain = pack[id];
    if (key == utf8_of(terrain.glyph) || !set.tiles.contains(terrain.glyph)) {
        Tile tile;
        tile[terrain.layer] = id;
        set.tiles[terrain.glyph] = tile;
    }
}

void read_own_terrain(MapContext& context, const Json& types, const std::string& map_id, TerrainSet& set) {
    Reading& reading = context.reading;
    Pack& pack = context.pack;
    set.is_sound = false;
    if (types.object() == nullptr) {
        reading.wrong_type(types, "terrainTypes", "an object in { }");
        return;
    }
    if (!has_room_for_terrain(reading, types.at, pack, types.members().size())) {
        return;
    }
    const std::size_t first = pack.terrain.entries.size();
    std::vector<const JsonMember*> entries;
    for (const JsonMember& entry : types.members()) {
        if (entry.key != "$schema") {
            set.names.add(entry.key, first + entries.size());
            entries.push_back(&entry);
        }
    }
    for (const JsonMember* entry : entries) {
        const std::optional<JsonMember> converted = from_webrogue(*entry);
        Terrain terrain = read_terrain(reading, converted ? *converted : *entry);
        terrain.id = fmt::format("{}/{}", map_id, terrain.id);
        pack.terrain.entries.push_back(std::move(terrain));
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const TerrainId id{static_cast<std::uint16_t>(first + index)};
        find_destination({reading, entries[index]->value}, pack, pack.terrain.entries[id.index]);
        check_terrain({reading, entries[index]->value}, pack, pack[id], context.floors.most);
        offer_glyph(set, pack, id, entries[index]->key);
    }
    set.is_sound = !Validator{reading, types}.is_misread("");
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

MapContext::MapContext(Reading& shared_reading, Pack& shared_pack)
    : reading{shared_reading}, pack{shared_pack} {
    for (const TerrainId id : pack.terrain.ids()) {
        if (pack[id].glyph != U' ') {
            offer_glyph(pack_terrain, pack, id, pack[id].id);
        }
    }
}

Palette::Palette(MapContext& context, const Json* terrain_types, const Json* legend, std::string map_id)
    : context_{&context}, map_id_{std::move(map_id)}, terrain_{&context.pack_terrain} {
    Reading& reading = context.reading;
    Names& names = reading.names(noun_of<Terrain>);
    if (terrain_types != nullptr) {
        const auto [own, is_new] = context.own_terrain.try_emplace(terrain_types);
        terrain_ = &own->second;
        names.in_front = &terrain_->names;
        if (is_new) {
            read_own_terrain(context, *terrain_types, map_id_, own->second);
        }
    }
    is_sound_ = terrain_->is_sound;
    if (legend != nullptr) {
        if (legend->object() == nullptr) {
            reading.wrong_type(*legend, "legend", "an object in { }");
        }
        for (const JsonMember& entry : legend->members()) {
            const char32_t glyph = read_glyph_key(reading, entry);
            legend_[glyph] = read_legend_entry(reading, entry, context.pack);
        }
        is_sound_ = is_sound_ && !reading.lacks_structure && !Validator{reading, *legend}.is_misread("");
    }
    names.in_front = nullptr;
}

std::optional<Tile> Palette::find(char32_t glyph) const {
    const auto& tiles = is_in_legend(glyph) ? legend_ : terrain_->tiles;
    const auto found = tiles.find(glyph);
    if (found == tiles.end()) {
        return std::nullopt;
    }
    Tile tile = found->second;
    if (!tile.ground && tile != Tile{} && glyph != floor_glyph) {
        tile.ground = find(floor_glyph).value_or(Tile{}).ground;
    }
    return tile;
}

Tile Palette::add_terrain(Position at, Terrain terrain) {
    Pack& pack = context_->pack;
    if (!has_room_for_terrain(context_->reading, at, pack, 1)) {
        return {};
    }
    terrain.id = fmt::format("{}/{}", map_id_, terrain.id);
    pack.terrain.entries.push_back(std::move(terrain));
    return {.ground = {static_cast<std::uint16_t>(pack.terrain.entries.size() - 1)}};
}

Tile Palette::add_unknown(Position at, char32_t glyph) {
    return legend_[glyph] = add_terrain(at, {.id = utf8_of(glyph),
                                             .glyph = glyph,
                                             .fg = unknown_red,
                                             .name = "unknown terrain",
                                             .description = "unknown terrain",
                                             .is_passable = false,
                                             .is_transparent = false});
}

Tile Palette::add_placeholder(Position at, const std::string& name) {
    constexpr std::u32string_view letters = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr std::size_t longest_name = 60;
    std::string shown;
    for (const char32_t character : characters_of(harmless(name)).substr(0, longest_name)) {
        shown += utf8_of(character);
    }
    const std::size_t number = placeholders_++;
    return add_terrain(at, {.id = fmt::format("placeholder{}", number + 1),
                            .glyph = letters[number % letters.size()],
                            .fg = placeholder_pink,
                            .name = shown,
                            .description = "a placeholder for " + shown});
}

std::u32string Palette::glyphs() const {
    std::u32string all;
    for (const auto* tiles : {&legend_, &terrain_->tiles}) {
        for (const auto& [glyph, tile] : *tiles) {
            all += glyph;
        }
    }
    return all;
}

std::vector<std::pair<std::string, TerrainId>> Palette::terrain_by_key() const {
    std::vector<std::pair<std::string, TerrainId>> all;
    for (const Names* names : {&terrain_->names, &std::as_const(context_->reading.names(noun_of<Terrain>))}) {
        for (const auto& [key, index] : names->indices) {
            all.emplace_back(key, TerrainId{index});
        }
    }
    return all;
}

}  // namespace wickdelve
