#include "loading/maps/read_map.hpp"

#include <utility>

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/maps/named_cells.hpp"
#include "loading/maps/named_grid.hpp"
#include "loading/maps/placements.hpp"
#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

/// Of all the maps of a pack. Short rows are padded, so a small file can make a great many.
constexpr std::int64_t most_map_cells = 20'000'000;

// On a map that may be played as a floor, so that a turn stays quick.
constexpr std::size_t most_map_monsters = 1000;
constexpr std::size_t most_map_things = 10'000;  ///< items, exits or signs

std::string unknown_glyph_warning(char32_t glyph, Point cell) {
    const bool is_typeset = std::u32string_view{U"‘’“”…–—"}.contains(glyph);
    return fmt::format("no terrain has the glyph {}, first seen at {}; it is red and blocks{}",
                       in_quotes(utf8_of(glyph)), cell_name(cell),
                       is_typeset ? " (word processors put it in place of plain quotes, dots or dashes)"
                                  : "");
}

/// Lays one map's tiles, and finds its start.
struct MapBuilder {
    MapContext& context;
    Reading& reading;
    const MapSource& source;
    const MapFile& file;
    Palette& palette;
    ReadMap& read;
    Map& map;
    std::map<char32_t, NamedCell> named;
    std::optional<Located<Point>> marked_start;
    bool lacks_a_glyph = false;  ///< one may be defined in a file that could not be read

    [[nodiscard]] bool is_passable(Point cell) const {
        const Tile& tile = map.tiles[cell];
        return tile.ground && std::ranges::all_of(tile.layers(), [&](TerrainId id) {
                   return !id || context.pack[id].is_passable;
               });
    }

    [[nodiscard]] const Symbol* vault_symbol(char32_t glyph) const {
        if (const auto own = source.legends->own.find(glyph); own != source.legends->own.end()) {
            return &own->second;
        }
        const bool map_says =
            palette.has_own_terrain() ? palette.find(glyph).has_value() : palette.is_in_legend(glyph);
        const auto shared = source.legends->shared.find(glyph);
        return map_says || shared == source.legends->shared.end() ? nullptr : &shared->second;
    }

    /// Places the monster or item that has this glyph. Past the limit it places no more, and the map is
    /// refused.
    bool place_by_glyph(char32_t glyph, Point cell) {
        if (const auto monster = context.monsters.find(glyph); monster != context.monsters.end()) {
            if (map.monsters.size() <= most_map_monsters) {
                map.monsters.push_back({monster->second, cell});
            }
            return true;
        }
        const auto item = context.items.find(glyph);
        if (item != context.items.end() && map.items.size() <= most_map_things) {
            map.items.push_back({item->second, cell});
        }
        return item != context.items.end();
    }

    /// In the order in which `lay_cell` tries them. Of a vault, its own characters come first.
    [[nodiscard]] Legend key() const {
        Legend key;
        const auto add_symbols = [&](const Legend& legend) {
            for (const auto& [glyph, unused] : legend) {
                if (const Symbol* symbol = vault_symbol(glyph)) {
                    key.emplace(glyph, *symbol);
                }
            }
        };
        if (source.legends != nullptr) {
            add_symbols(source.legends->own);
            add_symbols(source.legends->shared);
        }
        for (const char32_t glyph : palette.glyphs()) {
            const Tile tile = palette.find(glyph).value_or(Tile{});
            Symbol symbol{.terrain = {tile.ground, tile.cover, tile.air}};
            std::erase(symbol.terrain, TerrainId{});
            key.emplace(glyph, std::move(symbol));
        }
        if (!palette.has_own_terrain()) {
            for (const auto& [glyph, monster] : context.monsters) {
                key.emplace(glyph, Symbol{.monster = monster});
            }
            for (const auto& [glyph, item] : context.items) {
                key.emplace(glyph, Symbol{.item = item});
            }
            std::erase_if(key, [](const auto& entry) {
                return entry.first == start_glyph && (entry.second.monster || entry.second.item);
            });
        }
        return key;
    }

    void mark_start(Point cell) {
        if (!marked_start) {
            marked_start = {cell, read.places.of(cell)};
        } else if (!reading.is_full(Severity::warning)) {
            reading.warn(read.places.of(cell),
                         fmt::format("the @ at {} is not the first, so it is floor", cell_name(cell)));
        }
    }

    void lay_named(const NamedCell& named_cell, Point cell) {
        map.tiles[cell] = named_cell.tile;
        if (named_cell.is_start) {
            mark_start(cell);
        } else if (named_cell.monster && map.monsters.size() <= most_map_monsters) {
            if (is_passable(cell)) {
                map.monsters.push_back({named_cell.monster, cell});
            } else {
                reading.warn(read.places.of(cell),
                             no_room_warning(context.pack[named_cell.monster].id, cell));
            }
        }
        for (const ItemId item : named_cell.items) {
            if (map.items.size() <= most_map_things) {
                map.items.push_back({item, cell});
            }
        }
    }

    void lay_cell(char32_t glyph, Point cell) {
        if (const auto found = named.find(glyph); found != named.end()) {
            lay_named(found->second, cell);
        } else if (const Symbol* symbol = source.legends != nullptr ? vault_symbol(glyph) : nullptr) {
            read.symbols[cell] = symbol;
        } else if (const std::optional<Tile> tile = palette.find(glyph)) {
            map.tiles[cell] = *tile;
        } else if (glyph == U' ' || is_control(glyph)) {
            return;
        } else if (glyph == start_glyph) {
            mark_start(cell);
            lay_cell(floor_glyph, cell);
        } else if (glyph != floor_glyph && !palette.has_own_terrain() && place_by_glyph(glyph, cell)) {
            lay_cell(floor_glyph, cell);
        } else if (!reading.has_given_up()) {
            const Position at = read.places.of(cell);
            if (palette.has_own_terrain() || !reading.excuses(at, utf8_of(glyph))) {
                reading.warn(at, unknown_glyph_warning(glyph, cell));
            } else {
                lacks_a_glyph = true;
            }
            map.tiles[cell] = palette.add_unknown(at, glyph);
        }
    }

    void lay_tiles(const DrawnRows& rows) {
        map.tiles = {rows.width, rows.height()};
        if (source.legends != nullptr) {
            read.symbols = {rows.width, rows.height()};
        }
        for (Point cell; const std::u32string& row : rows.cells) {
            for (const char32_t glyph : row) {
                lay_cell(glyph, cell);
                ++cell.x;
            }
            cell = {0, cell.y + 1};
        }
    }

    /// Gives whether there is one.
    bool choose_start() {
        if (const std::optional<Located<Point>> given = file.start ? file.start : marked_start) {
            map.start = given->value;
            const bool is_on_map = map.tiles.contains(map.start);
            if (!is_on_map || !is_passable(map.start)) {
                reading.error(given->at, fmt::format("the start {} is {}", cell_name(map.start),
                                                     is_on_map ? "not passable" : "off the map"));
                return false;
            }
            return true;
        }
        const auto starts_at = [&](Point cell) {
            map.start = cell;
            return map.tiles.contains(cell) && is_passable(cell) &&
                   std::ranges::find(map.monsters, cell, &Map::PlacedMonster::at) == map.monsters.end();
        };
        if (starts_at({1, 1})) {
            return true;
        }
        for (int y = 0; y < map.tiles.height(); ++y) {
            for (int x = 0; x < map.tiles.width(); ++x) {
                if (starts_at({x, y})) {
                    return true;
                }
            }
        }
        reading.error(file.terrain_rows->at, map.tiles.cells().empty()
                                                 ? "the map is empty, and so has no passable cell"
                                                 : "the map has no passable cell");
        return false;
    }
};

bool has_room_for_cells(MapContext& context, const MapSource& source, const DrawnRows& rows, Position at) {
    if (source.legends != nullptr && !has_a_vaults_size(context.reading, rows, at)) {
        return false;
    }
    const bool had_room = context.cells <= most_map_cells;
    context.cells += std::int64_t{rows.width} * rows.height();
    if (had_room && context.cells > most_map_cells) {
        context.reading.error(
            at, fmt::format("the pack's maps are past the limit of {} cells in all", most_map_cells));
    }
    return context.cells <= most_map_cells;
}

void check_crowding(Reading& reading, const Map& map, Position at) {
    const auto limit = [&](std::size_t count, std::size_t most, std::string_view things) {
        if (count > most) {
            reading.error(at, fmt::format("the map is past the limit of {} {}", most, things));
        }
    };
    limit(map.monsters.size(), most_map_monsters, "monsters");
    limit(map.items.size(), most_map_things, "items");
    limit(map.exits.size(), most_map_things, "exits");
    limit(map.signs.size(), most_map_things, "signs");
}

bool has_named_cells(const MapSource& source) {
    return source.format == MapFormat::tiled || source.format == MapFormat::spreadsheet;
}

MapFile read_map_file(Reading& reading, const MapSource& source, CellNames& cell_names) {
    MapFile file;
    std::string unused;
    std::vector<FieldReader> fields{field_reader("$schema", unused), field_reader("id", unused)};
    add_field_readers(fields, file);
    if (has_named_cells(source)) {
        fields.push_back(field_reader(cell_names_field, cell_names));
    }
    read_object(reading, source.json, "the map", fields, required_fields<MapFile>);
    return file;
}

}  // namespace

bool looks_like_a_map(const Json& json) {
    const std::array rows{std::string{"terrainRows"}};
    return std::ranges::any_of(json.members(), [&](const JsonMember& member) {
        return member.key != "terrainTypes" && !nearest_name(member.key, rows).empty();
    });
}

ReadMap read_map(MapContext& context, const MapSource& source) {
    Reading& reading = context.reading;
    if (source.json.object() != nullptr && !looks_like_a_map(source.json)) {
        reading.error(source.json.at, "this is not a map, since it has no \"terrainRows\"");
        return {};
    }
    CellNames cell_names;
    const MapFile file = read_map_file(reading, source, cell_names);
    Palette palette{context, file.terrain_types != nullptr ? file.terrain_types : source.terrain_beside,
                    file.legend, source.id};
    if (file.terrain_rows == nullptr) {
        return {};
    }
    const std::optional<DrawnRows> rows =
        read_rows(reading, *file.terrain_rows, "terrainRows", source.format, palette.find(U' ').has_value());
    if (!rows || !has_room_for_cells(context, source, *rows, file.terrain_rows->at)) {
        return {};
    }

    ReadMap read{.places = rows->places};
    Map& map = read.map;
    MapBuilder builder{context, reading, source, file, palette, read, map};
    if (has_named_cells(source)) {
        builder.named = read_named_cells(context, palette, cell_names, source.format);
    }
    if (context.key != nullptr) {
        *context.key = builder.key();
    }
    builder.lay_tiles(*rows);
    const bool is_vault = source.legends != nullptr;
    const bool needs_start = !is_vault || (file.start && palette.has_own_terrain());
    const bool is_start_read = !file.start || !Validator{reading, source.json}.is_misread("/start");
    const bool is_terrain_known = palette.is_sound() && !builder.lacks_a_glyph;
    read.is_sound = is_terrain_known && is_start_read && (!needs_start || builder.choose_start());
    map.lighting = file.lighting.value_or(file.fog ? Lighting::daylight : Lighting::whole);
    const auto has_room = [&](Point cell) {
        return !read.is_sound || is_vault || (cell != map.start && builder.is_passable(cell));
    };
    place_things(context, file, has_room, map);
    if (context.is_pack || has_named_cells(source)) {
        check_crowding(reading, map, source.json.at);
    }
    return read;
}

}  // namespace wickdelve
