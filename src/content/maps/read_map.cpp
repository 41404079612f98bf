#include "content/maps/read_map.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>

#include "content/maps/palette.hpp"
#include "content/reading/read.hpp"
#include "content/text.hpp"

namespace wickdelve {
namespace {

struct ItemInFile {
    Located<std::string> key;
    int x = 0;
    int y = 0;
    WICKDELVE_FIELDS(key, x, y)
};

struct MobInFile {
    Located<std::string> key;
    int x = 0;
    int y = 0;
    std::optional<Mind> mind;
    WICKDELVE_FIELDS(key, x, y, mind)
};

/// The colours of `length` cells, from (x, y) to the east.
struct ColorRun {
    int x = 0;
    int y = 0;
    Bounded<1, max_map_side> length;
    Color fg = white;
    Color bg;
    WICKDELVE_FIELDS(x, y, length, fg, bg)
};

struct MapFile {
    const Json* terrain_types = nullptr;
    const Json* legend = nullptr;
    const Json* terrain_rows = nullptr;
    std::optional<Located<Point>> start;
    bool fog = false;
    std::optional<Lighting> lighting;
    std::vector<ItemInFile> items;
    std::vector<MobInFile> mobs;
    std::vector<Located<Exit>> exits;
    std::vector<Located<Sign>> signs;
    std::vector<Located<ColorRun>> cell_colors;
    WICKDELVE_FIELDS(terrain_types, legend, terrain_rows, start, fog, lighting, items, mobs, exits, signs,
                     cell_colors)
};

}  // namespace

// clang-format off
template <> inline constexpr std::string_view required_fields<ItemInFile> = "key, x, y";
template <> inline constexpr std::string_view required_fields<MobInFile> = "key, x, y";
template <> inline constexpr std::string_view required_fields<ColorRun> = "x, y";
template <> inline constexpr std::string_view required_fields<Exit> = "at, floor";
template <> inline constexpr std::string_view required_fields<Sign> = "at, text";
// clang-format on

namespace {

using MapRow = Located<std::u32string>;

Position position_in_row(const MapRow& row, int x) {
    return {row.at.line, row.at.column + 1 + x, row.at.file};
}

std::string cell_name(Point cell) {
    return fmt::format("({},{})", cell.x, cell.y);
}

/// Builds one map, part by part. A step that returns false leaves nothing for the next to check.
struct MapBuilder {
    Reading& reading;
    const MapSource& source;
    Pack& pack;
    MapFile file;
    GlyphTiles palette;
    std::vector<MapRow> rows;
    std::optional<Located<Point>> marked_start;
    Map map;

    [[nodiscard]] bool is_passable(Point cell) const {
        const Tile& tile = map.tiles[cell];
        return tile.ground &&
               std::ranges::all_of(tile.layers(), [&](TerrainId id) { return !id || pack[id].is_passable; });
    }

    bool refuse_size(Position at, std::string_view side) {
        reading.error(at, fmt::format("the map's {} is past the limit of {} cells", side, max_map_side));
        return false;
    }

    bool add_row(const Json& json) {
        if (json.string() == nullptr) {
            reading.wrong_type(json, "terrainRows", "a list of text in quotes");
            return false;
        }
        MapRow row{characters_of(*json.string()), json.at};
        std::ranges::transform(row.value, row.value.begin(), plain_space);
        if (!palette.contains(U' ')) {
            row.value.erase(row.value.find_last_not_of(U' ') + 1);
        }
        if (std::cmp_greater(row.value.size(), max_map_side)) {
            return refuse_size(position_in_row(row, max_map_side), "width");
        }
        if (const auto control = std::ranges::find_if(row.value, is_control); control != row.value.end()) {
            reading.error(position_in_row(row, static_cast<int>(control - row.value.begin())),
                          *control == U'\t' ? "a tab could be any number of cells; use spaces"
                                            : "a control character cannot be a cell");
        }
        const bool is_dropped = source.drops_blank_rows && row.value.empty() &&
                                (rows.empty() || std::cmp_equal(rows.size(), max_map_side));
        if (!is_dropped) {
            rows.push_back(std::move(row));
        }
        return std::cmp_less_equal(rows.size(), max_map_side) ||
               refuse_size(position_in_row(rows.back(), 0), "height");
    }

    bool read_rows() {
        if (file.terrain_rows->array() == nullptr) {
            reading.wrong_type(*file.terrain_rows, "terrainRows", "a list in [ ]");
            return false;
        }
        if (!std::ranges::all_of(*file.terrain_rows->array(),
                                 [&](const Json& row) { return add_row(row); })) {
            return false;
        }
        while (source.drops_blank_rows && !rows.empty() && rows.back().value.empty()) {
            rows.pop_back();
        }
        return true;
    }

    Tile tile_for(char32_t glyph, Point cell, Position at) {
        if (const auto known = palette.find(glyph); known != palette.end()) {
            return known->second;
        }
        if (glyph == U' ' || is_control(glyph)) {
            return {};
        }
        if (glyph == start_glyph) {
            if (marked_start) {
                reading.warn(at,
                             fmt::format("the @ at {} is not the first, so it is floor", cell_name(cell)));
            } else {
                marked_start = {cell, at};
            }
            return tile_for(floor_glyph, cell, at);
        }
        reading.warn(at, fmt::format("no terrain has the glyph {}, first seen at {}; it is red and blocks",
                                     in_quotes(utf8_of(glyph)), cell_name(cell)));
        return palette[glyph] = add_unknown_terrain(reading, at, glyph, source.id, pack);
    }

    void lay_tiles() {
        std::size_t width = 0;
        for (const MapRow& row : rows) {
            width = std::max(width, row.value.size());
        }
        map.tiles = {static_cast<int>(width), static_cast<int>(rows.size())};
        for (int y = 0; y < map.tiles.height(); ++y) {
            for (int x = 0; std::cmp_less(x, rows[y].value.size()); ++x) {
                map.tiles[{x, y}] = tile_for(rows[y].value[x], {x, y}, position_in_row(rows[y], x));
            }
        }
    }

    void choose_start() {
        if (const std::optional<Located<Point>> given = file.start ? file.start : marked_start) {
            map.start = given->value;
            if (!map.tiles.contains(map.start)) {
                reading.error(given->at, fmt::format("the start {} is off the map", cell_name(map.start)));
            } else if (!is_passable(map.start)) {
                reading.error(given->at, fmt::format("the start {} is not passable", cell_name(map.start)));
            }
            return;
        }
        map.start = {1, 1};
        if (map.tiles.contains(map.start) && is_passable(map.start)) {
            return;
        }
        for (map.start.y = 0; map.start.y < map.tiles.height(); ++map.start.y) {
            for (map.start.x = 0; map.start.x < map.tiles.width(); ++map.start.x) {
                if (is_passable(map.start)) {
                    return;
                }
            }
        }
        if (reading.error_count() == 0) {  // otherwise it is most likely their doing
            reading.error(file.terrain_rows->at, "the map has no passable cell");
        }
    }

    bool is_on_map(std::string_view what, Point cell, Position at) {
        if (!map.tiles.contains(cell)) {
            reading.warn(at, fmt::format("{} at {} is off the map, and is left out", what, cell_name(cell)));
        }
        return map.tiles.contains(cell);
    }

    /// The kind that a placement names, or none if it is left out.
    template <class T>
    Id<T> placed_kind(const Located<std::string>& key, Point cell) {
        const Names& names = reading.names(noun_of<T>);
        const auto found = names.indices.find(key.value);
        if (found == names.indices.end()) {
            reading.warn(key.at, fmt::format("there is no {} {}, so it is left out{}", noun_of<T>,
                                             in_quotes(key.value), reading.suggest(key.value, names.all)));
        }
        const bool fits = is_on_map(in_quotes(key.value), cell, key.at);
        return fits && found != names.indices.end() ? Id<T>{found->second} : Id<T>{};
    }

    void place_items_and_monsters() {
        for (const ItemInFile& item : file.items) {
            if (const ItemId kind = placed_kind<Item>(item.key, {item.x, item.y})) {
                map.items.push_back({kind, {item.x, item.y}});
            }
        }
        std::set<Point> taken{map.start};
        for (const MobInFile& mob : file.mobs) {
            const Point cell{mob.x, mob.y};
            const MonsterId kind = placed_kind<Monster>(mob.key, cell);
            if (kind && is_passable(cell) && taken.insert(cell).second) {
                map.monsters.push_back({kind, cell, mob.mind});
            } else if (kind) {
                reading.warn(mob.key.at, fmt::format("there is no room for {} at {}, so it is left out",
                                                     in_quotes(mob.key.value), cell_name(cell)));
            }
        }
    }

    void place_exits_and_signs() {
        for (const auto& [exit, at] : file.exits) {
            if (is_on_map("the exit", exit.at, at)) {
                map.exits.push_back(exit);
            }
        }
        for (const auto& [sign, at] : file.signs) {
            if (is_on_map("the sign", sign.at, at)) {
                map.signs.push_back(sign);
            }
        }
    }

    void color_cells() {
        if (!file.cell_colors.empty()) {
            map.cell_colors = {map.tiles.width(), map.tiles.height()};
        }
        for (const auto& [run, at] : file.cell_colors) {
            if (is_on_map("the colour", {run.x, run.y}, at)) {
                const int length = std::min<int>(run.length, map.tiles.width() - run.x);
                std::fill_n(&map.cell_colors[{run.x, run.y}], length, CellColors{run.fg, run.bg});
            }
        }
    }

    void build() {
        const Json* ignored = nullptr;
        std::vector<FieldReader> fields{field_reader("$schema", ignored), field_reader("id", ignored)};
        add_field_readers(fields, file);
        read_object(reading, *source.json, "the map", fields, "terrainRows");
        const int errors_before = reading.error_count();
        palette =
            read_palette(reading, file.terrain_types != nullptr ? file.terrain_types : source.terrain_beside,
                         file.legend, source.id, pack);
        const bool is_terrain_sound = reading.error_count() == errors_before;
        if (file.terrain_rows == nullptr || !read_rows()) {
            return;
        }
        lay_tiles();
        if (is_terrain_sound) {
            choose_start();
        }
        map.lighting = file.lighting.value_or(file.fog ? Lighting::daylight : Lighting::whole);
        place_items_and_monsters();
        place_exits_and_signs();
        color_cells();
    }
};

}  // namespace

Map read_map(Reading& reading, const MapSource& source, Pack& pack) {
    const auto could_be_rows = [](const JsonMember& member) {
        return !nearest_name(member.key, std::array{std::string{"terrainRows"}}).empty();
    };
    if (source.json->object() != nullptr && std::ranges::none_of(*source.json->object(), could_be_rows)) {
        reading.error(source.json->at, "this is not a map, since it has no \"terrainRows\"");
        return {};
    }
    MapBuilder builder{reading, source, pack};
    builder.build();
    return std::move(builder.map);
}

}  // namespace wickdelve
