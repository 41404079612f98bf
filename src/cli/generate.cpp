// `wickdelve generate`: prints the floors that play would meet.
#include <fmt/format.h>
#include <utf8.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "content/field_names.hpp"
#include "content/json.hpp"
#include "mechanics/tiles.hpp"
#include "mechanics/winters.hpp"
#include "rules/floors/floor.hpp"

namespace wickdelve::cli {
namespace {

Grid<char32_t> terrain_glyphs(const Pack& pack, const Map& map) {
    Grid<char32_t> glyphs{map.tiles.width(), map.tiles.height(), U' '};
    glyphs.bounds().for_each([&](Point at) {
        if (const TerrainId top = top_of(map.tiles[at])) {
            glyphs[at] = pack[top].glyph;
        }
    });
    return glyphs;
}

std::vector<std::string> glyph_rows(const Grid<char32_t>& glyphs) {
    std::vector<std::string> rows(static_cast<std::size_t>(glyphs.height()));
    glyphs.bounds().for_each(
        [&](Point at) { utf8::append(glyphs[at], rows[static_cast<std::size_t>(at.y)]); });
    return rows;
}

std::string glyph_rows_as_json(const Grid<char32_t>& glyphs) {
    std::string list;
    for (const std::string& row : glyph_rows(glyphs)) {
        list += (list.empty() ? "" : ",") + json_string(row);
    }
    return "[" + list + "]";
}

std::string cell_as_json(std::optional<Point> at) {
    return at ? fmt::format(R"({{"x":{},"y":{}}})", at->x, at->y) : "null";
}

std::string_view maker_of(const BuiltFloor& floor) {
    return floor.generator ? std::string_view{enum_name(*floor.generator)} : "drawn";
}

void print_floor_as_json(const Pack& pack, const BuiltFloor& floor, std::uint64_t seed, int depth) {
    Grid<char32_t> walkable{floor.map.tiles.width(), floor.map.tiles.height()};
    walkable.bounds().for_each(
        [&](Point at) { walkable[at] = is_safe(pack, floor.map.tiles[at]) ? U'1' : U'0'; });
    fmt::println(
        R"({{"seed":"{}","depth":{},"generator":"{}","rows":{},"walkable":{},"start":{},"exit":{}}})", seed,
        depth, maker_of(floor), glyph_rows_as_json(terrain_glyphs(pack, floor.map)),
        glyph_rows_as_json(walkable), cell_as_json(floor.map.start), cell_as_json(floor.exit));
}

void print_floor_as_text(const Pack& pack, const BuiltFloor& floor, std::uint64_t seed, int depth) {
    Grid<char32_t> glyphs = terrain_glyphs(pack, floor.map);
    for (const Map::PlacedItem& item : floor.map.items) {
        const Item& kind = pack[item.kind];
        glyphs[item.at] = kind.family ? pack[kind.family].glyph : kind.glyph;
    }
    for (const Map::PlacedMonster& monster : floor.map.monsters) {
        glyphs[monster.at] = pack[monster.kind].glyph;
    }
    glyphs[floor.map.start] = pack.laws.player.glyph;

    std::string heading = fmt::format("Seed {}, floor {}: {} ({})", seed, depth,
                                      pack.floors[static_cast<std::size_t>(depth)].region, maker_of(floor));
    for (const Plot& plot : floor.plots) {
        heading += (&plot == floor.plots.data() ? " with " : ", ") + plot.vault->id;
    }
    fmt::println("{}", harmless(heading));
    for (const std::string& row : glyph_rows(glyphs)) {
        fmt::println("{}", harmless(row));
    }
}

}  // namespace

int run_generate(const GenerateOptions& options) {
    const auto pack = open_pack(options.pack, options.edition);
    const std::optional<int> winter = pack ? choose_winter(*pack, options.winter) : std::nullopt;
    if (!winter) {
        return exit_bad_input;
    }
    if (options.depth < 1 || options.depth > pack->last_depth()) {
        return fail(
            fmt::format("there is no floor {}: depths go from 1 to {}", options.depth, pack->last_depth()));
    }
    const auto generator = enum_named<Generator>(options.generator);
    if (!generator && !options.generator.empty()) {
        return fail("there is no generator " + in_quotes(options.generator) +
                    suggestion(options.generator, names_of<Generator>()));
    }
    for (int index = 0; index < options.count; ++index) {
        const std::uint64_t seed = options.seed + static_cast<std::uint64_t>(index);
        BuiltFloor floor = build_floor(*pack, seed, options.depth, generator);
        apply_winters(*pack, *winter, floor.map.tiles);
        if (options.json) {
            print_floor_as_json(*pack, floor, seed, options.depth);
        } else {
            fmt::print("{}", index == 0 ? "" : "\n");
            print_floor_as_text(*pack, floor, seed, options.depth);
        }
    }
    return exit_done;
}

}  // namespace wickdelve::cli
