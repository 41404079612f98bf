// Floors from other people's packs: a plain one, wrong ones, and ones that ask for the impossible.
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/seed.hpp"
#include "floors/survey.hpp"

namespace wickdelve {
namespace {

/// A game of one floor that owes nothing to the core pack. `floor` and `tables` are JSON members.
LoadedPack load_small_game(std::string_view floor, std::string_view tables = "") {
    const std::string json = fmt::format(R"({{
      "formatVersion": 1,
      "terrainTypes": {{
        "#": {{ "isPassable": false }}, ".": {{}}, "+": {{ "role": "door" }}, "=": {{}}, ",": {{}},
        "%": {{ "isPassable": false }}, "_": {{ "footing": "chasm", "isHarmful": true }},
        "~": {{ "footing": "deep" }}, ">": {{ "role": "goal" }}, "<": {{ "role": "exit" }}
      }},
      "monsters": [{{ "id": "imp", "glyph": "i" }}],
      "items": [{{ "id": "coin", "glyph": "$" }}, {{ "id": "drop", "glyph": "!", "oil": 1 }}],
      "callings": [{{ "id": "walker" }}],
      "regions": [{{
        "id": "pit", "floors": [{{ {} }}],
        "materials": {{ "wall": "#", "floor": ".", "door": "+", "stack": "%", "gulf": "_", "bridge": "=", "exit": ">" }}
      }}]{}{}
    }})",
                                         floor, tables.empty() ? "" : ",", tables);
    return load_pack(std::array{SourceFile{"pack.json", json}});
}

std::string problems_of(const LoadedPack& loaded) {
    std::string text;
    for (const Problem& problem : loaded.problems) {
        text += format_problem(problem) + "\n";
    }
    return text;
}

std::string every_pattern(std::string_view terrain, std::string_view numbers) {
    std::string features;
    for (const std::string& pattern : names_of<Pattern>()) {
        features += fmt::format(R"({}{{ "id": "{}", "depths": 1, "pattern": "{}", "terrain": ["{}"], {} }})",
                                features.empty() ? "" : ",", pattern, pattern, terrain, numbers);
    }
    return R"("features": [)" + features + "]";
}

template <class Check>
void with_every_generator(const LoadedPack& loaded, int seeds, Check check) {
    INFO(problems_of(loaded));
    REQUIRE(loaded.pack);
    for (const std::string& name : names_of<Generator>()) {
        for (std::uint64_t seed = 1; std::cmp_less_equal(seed, seeds); ++seed) {
            CAPTURE(name, seed);
            const BuiltFloor floor = build_floor(*loaded.pack, seed, 1, {}, enum_named<Generator>(name));
            check_floor_is_sound(*loaded.pack, floor);
            check(floor);
        }
    }
}

/// A layout for each generator, all with the same numbers.
std::string layouts_with(std::string_view numbers) {
    std::string layouts;
    for (const std::string& name : names_of<Generator>()) {
        layouts += fmt::format(R"({}{{ "generator": "{}", {} }})", layouts.empty() ? "" : ",", name, numbers);
    }
    return R"("layouts": [)" + layouts + "]";
}

constexpr std::string_view small_tables = R"(
  "descent": { "oil": { "items": ["drop"], "percent": 2 }, "legend": { "#": { "part": "wall" }, ".": {} } },
  "encounters": [{ "id": "imps", "depths": 1, "members": [{ "monster": "imp", "count": [1, 3] }] }],
  "loot": [{ "id": "coins", "depths": 1, "items": ["coin"] }],
  "vaults": [{ "id": "cell", "depths": 1, "rows": ["#####", "#$.i#", "###.#"],
               "legend": { "$": { "pick": "prize" }, "i": { "pick": "monster" } } }])";

TEST_CASE("an encounter brings its terrain, and its members stand and begin as it says") {
    const LoadedPack loaded = load_small_game(layouts_with(R"("isCircuit": true)"), R"("encounters": [{
        "id": "camp", "depths": 1, "isOpening": true,
        "members": [{ "monster": "imp", "mind": "asleep" }, { "monster": "imp", "mind": "hunting", "distance": 2 }],
        "props": [{ "terrain": [","], "size": 3 }, { "terrain": ["~"], "size": 99, "distance": 1 }] }])");
    with_every_generator(loaded, 2, [&](const BuiltFloor& floor) {
        const auto& imps = floor.map.monsters;
        REQUIRE(imps.size() == 2);
        CHECK(imps[0].mind == Mind::asleep);
        CHECK(imps[1].mind == Mind::hunting);
        CHECK(steps_between(imps[0].at, imps[1].at) >= 2);
        CHECK(floor.map.tiles[imps[0].at].ground == loaded.pack->terrain.find(","));
    });
}

TEST_CASE("a trail is one line, which leads from its group towards the start") {
    const LoadedPack loaded = load_small_game(layouts_with(R"("isCircuit": true)"), R"("encounters": [{
        "id": "camp", "depths": 1, "isCertain": true, "members": [{ "monster": "imp" }],
        "props": [{ "terrain": [","], "size": 3, "isTrail": true }] }])");
    int longest = 0;
    with_every_generator(loaded, 2, [&](const BuiltFloor& floor) {
        const Map& map = floor.map;
        BitGrid trail =
            tiles_where(map, [&](Tile tile) { return tile.ground == loaded.pack->terrain.find(","); });
        const int length = trail.count();
        longest = std::max(longest, length);
        const Point imp = map.monsters.at(0).at;
        trail.set(imp, true);
        const DistanceField along = steps_from(trail, imp, Moves::four);
        const DistanceField from_start = steps_from(safe_cells(*loaded.pack, map), map.start, Moves::four);
        map.tiles.bounds().for_each([&](Point at) {
            if (trail[at]) {
                CHECK(along.at(at) == from_start.at(imp) - from_start.at(at));
            }
        });
    });
    CHECK(longest == 3);
}

TEST_CASE("a seed gives the same floors with every compiler") {
    std::uint64_t hash = 0;
    const auto add = [&](Point at, int what) {
        hash = hash_text(fmt::format("{},{},{};", at.x, at.y, what), hash);
    };
    const LoadedPack loaded = load_small_game(
        layouts_with(R"("loops": 4)") + R"(, "vaults": 1, "encounters": [3, 5], "loot": [2, 4])",
        fmt::format("{},{}", small_tables, every_pattern(",", R"("rim": ["="], "count": [1, 2])")));
    with_every_generator(loaded, 2, [&](const BuiltFloor& floor) {
        const Map& map = floor.map;
        add(map.start, 0);
        map.tiles.bounds().for_each([&](Point at) { add(at, map.tiles[at].ground.index); });
        for (const Map::PlacedMonster& monster : map.monsters) {
            add(monster.at, monster.kind.index);
        }
        for (const Map::PlacedItem& item : map.items) {
            add(item.at, item.kind.index);
        }
    });
    // Recorded runs depend on this: a change here is a change to the rules.
    CHECK(hash == 16924707059363112641U);
}

TEST_CASE("changing what stocks a floor moves no wall") {
    const auto tiles_with = [](std::string_view counts) {
        const LoadedPack loaded =
            load_small_game(fmt::format(R"("layouts": [{{}}], {})", counts), small_tables);
        REQUIRE(loaded.pack);
        return build_floor(*loaded.pack, 5, 1).map.tiles;
    };
    CHECK(tiles_with(R"("loot": 1)") == tiles_with(R"("loot": [5, 9], "encounters": [2, 9])"));
}

TEST_CASE("the smallest floor, with the largest rooms or the smallest, is still sound") {
    for (const std::string_view rooms :
         {R"("roomSize": 20, "openness": 30)", R"("roomSize": 4, "openness": 70)"}) {
        const std::string layouts = layouts_with(fmt::format(R"("width": 24, "height": 16, {})", rooms));
        with_every_generator(load_small_game(layouts + R"(, "vaults": 1)", small_tables), 2,
                             [](const BuiltFloor& floor) { CHECK(floor.rooms.size() >= 2); });
    }
}

TEST_CASE("features that would drown or wall in the whole floor leave it sound") {
    for (const std::string_view terrain : {"~", "#", "_"}) {
        const LoadedPack loaded = load_small_game(layouts_with(R"("width": 24, "height": 16)"),
                                                  every_pattern(terrain, R"("size": 10000)"));
        with_every_generator(loaded, 1, [](const BuiltFloor& floor) { CHECK(floor.rooms.size() >= 2); });
    }
}

TEST_CASE("a sealed vault is opened, and one too large is left out") {
    const std::string tables = fmt::format(R"(
      "descent": {{ "legend": {{ "#": {{ "part": "wall" }}, "$": {{ "item": "coin" }}, ">": {{ "part": "exit" }} }} }},
      "vaults": [{{ "id": "tomb", "depths": 1, "purpose": "arena", "rows": ["#####", "#$#>#", "#####"] }},
                 {{ "id": "wall", "depths": 1, "rows": ["{}"] }}])",
                                           std::string(60, '#'));
    const LoadedPack loaded =
        load_small_game(layouts_with(R"("width": 30, "height": 20)") + R"(, "vaults": 1)", tables);
    CHECK_THAT(problems_of(loaded), Catch::Matchers::ContainsSubstring("warning: this vault is too large"));
    with_every_generator(loaded, 1, [](const BuiltFloor& floor) {
        CHECK(floor.plots.size() == 1);
        CHECK(floor.map.items.size() == 1);
    });
}

TEST_CASE("a floor is not stocked without end") {
    const LoadedPack loaded = load_small_game(R"("layouts": [{}], "encounters": 200, "oilPercent": 1000)", R"(
      "descent": { "oil": { "items": ["drop"], "percent": 1000, "burntPerHundred": 1000 } },
      "encounters": [{ "id": "horde", "depths": 1, "members": [{ "monster": "imp", "count": 10000 }] }])");
    REQUIRE(loaded.pack);
    const BuiltFloor floor = build_floor(*loaded.pack, 1, 1);
    check_floor_is_sound(*loaded.pack, floor);
    CHECK(floor.map.monsters.size() <= 400);
    CHECK(floor.map.items.size() == 400);
}

TEST_CASE("a mistake in the atlas is an error that says what is wrong") {
    struct Case {
        std::string_view floor;
        std::string_view tables;
        std::string error;
    };
    constexpr std::string_view plain = R"("layouts": [{}])";
    for (
        const auto& [floor, tables, error] : std::initializer_list<Case>{
            {"", "", R"(a floor needs a "map", or a layout)"},
            {R"("map": "nowhere")", "", R"(there is no map "nowhere")"},
            {R"("layouts": [{}], "materials": { "floor": "_" })", "", R"("_" cannot be the floor)"},
            {R"("layouts": [{}], "materials": { "wall": "." })", "", R"("." cannot be the wall)"},
            {R"("layouts": [{}], "materials": { "exit": "<" })", "", R"(the last floor needs an "exit")"},
            {R"("layouts": [{}], "loot": 201)", "", "this is past the limit of 200"},
            {plain, R"("descent": { "prologue": {} })", "there is no map"},
            {plain, R"("descent": { "oil": { "items": ["coin"] } })", "each of these items must hold"},
            {plain, R"("features": [{ "id": "a", "depths": 1 }])", "a feature needs some"},
            {plain, R"("encounters": [{ "id": "a", "depths": 1 }])", "an encounter needs"},
            {plain, R"("vaults": [{ "id": "a", "depths": 1, "rows": [] }])", "a vault is from 1 to 64 cells"},
            {plain, R"("vaults": [{ "id": "a", "depths": 1, "rows": ["é"] }])",
             R"("é" is not in the legend)"},
            {plain, R"("vaults": [{ "id": "a", "depths": 1, "purpose": "arena", "rows": [" "] }])",
             "every arena has exactly one exit, and this has 0"},
            {plain,
             R"("vaults": [{ "id": "a", "depths": 1, "rows": ["*"], "legend": { "*": { "part": "brazier" } } }])",
             R"(only a vault with the purpose "shrine")"},
        }) {
        const LoadedPack loaded = load_small_game(floor, tables);
        CHECK_FALSE(loaded.pack);
        CHECK_THAT(problems_of(loaded), Catch::Matchers::ContainsSubstring("error: " + error));
    }
}

TEST_CASE("an entry that no floor can draw is a warning") {
    const LoadedPack loaded =
        load_small_game(R"("layouts": [{}])", R"("loot": [{ "id": "a", "items": ["coin"] }])");
    CHECK(loaded.pack);
    CHECK_THAT(problems_of(loaded), Catch::Matchers::ContainsSubstring("warning: this never turns up"));
}

}  // namespace
}  // namespace wickdelve
