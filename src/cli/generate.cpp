// `wickdelve generate`: prints the floors that play would meet.
#include <fmt/format.h>
#include <utf8.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "content/field_names.hpp"
#include "content/json.hpp"
#include "content/wording.hpp"
#include "mechanics/mended_rules.hpp"
#include "mechanics/tiles.hpp"
#include "mechanics/winters.hpp"
#include "rules/floors/floor.hpp"
#include "rules/floors/route.hpp"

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

/// More members for the floor's object. A game with only one way down has none.
std::string route_as_json(const Pack& pack, const BuiltFloor& floor, std::uint64_t seed, const Leg& leg) {
    if (!mended::routes_are_kept(pack)) {
        return "";
    }
    std::string vaults;
    for (const Plot& plot : floor.plots) {
        vaults += (vaults.empty() ? "" : ",") + json_string(plot.vault->id);
    }
    return fmt::format(R"(,"darkExit":{},"region":{},"prospect":{},"arrival":{},"vaults":[{}])",
                       cell_as_json(floor.dark_exit), json_string(leg.region),
                       leg.prospect.empty() ? "null" : json_string(leg.prospect),
                       json_string(arrival_line(pack, seed, pack.floor_of(leg))), vaults);
}

void print_floor_as_json(const Pack& pack, const BuiltFloor& floor, std::uint64_t seed, const Leg& leg) {
    Grid<char32_t> walkable{floor.map.tiles.width(), floor.map.tiles.height()};
    walkable.bounds().for_each(
        [&](Point at) { walkable[at] = is_safe(pack, floor.map.tiles[at]) ? U'1' : U'0'; });
    fmt::println(
        R"({{"seed":"{}","depth":{},"generator":"{}","rows":{},"walkable":{},"start":{},"exit":{}{}}})", seed,
        leg.depth, maker_of(floor), glyph_rows_as_json(terrain_glyphs(pack, floor.map)),
        glyph_rows_as_json(walkable), cell_as_json(floor.map.start), cell_as_json(floor.exit),
        route_as_json(pack, floor, seed, leg));
}

void print_floor_as_text(const Pack& pack, const BuiltFloor& floor, std::uint64_t seed, const Leg& leg) {
    Grid<char32_t> glyphs = terrain_glyphs(pack, floor.map);
    for (const Map::PlacedItem& item : floor.map.items) {
        const Item& kind = pack[item.kind];
        glyphs[item.at] = kind.family ? pack[kind.family].glyph : kind.glyph;
    }
    for (const Map::PlacedMonster& monster : floor.map.monsters) {
        glyphs[monster.at] = pack[monster.kind].glyph;
    }
    glyphs[floor.map.start] = pack.laws.player.glyph;

    std::string heading = fmt::format("Seed {}, floor {}: {} ({})", seed, leg.depth,
                                      pack.floor_of(leg).region, maker_of(floor));
    for (const Plot& plot : floor.plots) {
        heading += (&plot == floor.plots.data() ? " with " : ", ") + plot.vault->id;
    }
    heading += leg.prospect.empty() ? "" : "; promised " + leg.prospect;
    fmt::println("{}", harmless(heading));
    for (const std::string& row : glyph_rows(glyphs)) {
        fmt::println("{}", harmless(row));
    }
}

/// Why the options name no floor, if they do not.
std::optional<std::string> why_no_floor(const Pack& pack, const GenerateOptions& options) {
    if (options.depth < 1 || options.depth > pack.last_depth()) {
        return fmt::format("there is no floor {}: depths go from 1 to {}", options.depth, pack.last_depth());
    }
    std::vector<std::string> regions;
    for (const FloorHeading& floor :
         std::ranges::equal_range(pack.floors, options.depth, {}, &FloorHeading::depth)) {
        regions.push_back(floor.region_id);
    }
    if (!options.region.empty() && !std::ranges::contains(regions, options.region)) {
        return fmt::format("there is no region {} at depth {}, which has {}", in_quotes(options.region),
                           options.depth, listed(regions));
    }
    if (!options.prospect.empty() && !pack.prospects.find(options.prospect)) {
        std::vector<std::string> ids(pack.prospects.entries.size());
        std::ranges::transform(pack.prospects.entries, ids.begin(), &Prospect::id);
        return "there is no prospect " + in_quotes(options.prospect) + suggestion(options.prospect, ids);
    }
    return std::nullopt;
}

}  // namespace

int run_generate(const GenerateOptions& options) {
    const auto pack = open_pack(options.packs, options.edition);
    const std::optional<int> winter = pack ? choose_winter(*pack, options.winter) : std::nullopt;
    if (!winter) {
        return exit_bad_input;
    }
    if (const auto why = why_no_floor(*pack, options)) {
        return fail(*why);
    }
    const auto generator = enum_named<Generator>(options.generator);
    if (!generator && !options.generator.empty()) {
        return fail("there is no generator " + in_quotes(options.generator) +
                    suggestion(options.generator, names_of<Generator>()));
    }
    for (int index = 0; index < options.count; ++index) {
        const std::uint64_t seed = options.seed + static_cast<std::uint64_t>(index);
        const StairKind stair = enum_named<StairKind>(options.stair).value_or(StairKind::lit);
        Route route = route_by(*pack, seed, options.depth, stair, options.region);
        Leg leg = leg_to(*pack, seed, route, options.depth);
        leg.prospect = options.prospect.empty() ? leg.prospect : options.prospect;
        extend_route(route, leg);
        BuiltFloor floor = build_floor(*pack, seed, options.depth, route, generator);
        apply_winters(*pack, *winter, floor.map.tiles);
        if (options.json) {
            print_floor_as_json(*pack, floor, seed, leg);
        } else {
            fmt::print("{}", index == 0 ? "" : "\n");
            print_floor_as_text(*pack, floor, seed, leg);
        }
    }
    return exit_done;
}

}  // namespace wickdelve::cli
