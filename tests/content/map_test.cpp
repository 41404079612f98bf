#include "content/atlas/atlas.hpp"
#include "content/model/effect.hpp"
#include "content/problems.hpp"
#include "describe/describe.hpp"
#include "loading/reading/colors.hpp"

namespace wickdelve {
namespace {

LoadedMap awkward(const std::string& name) {
    return load_map({name, file_at("tests/fixtures/maps/awkward/" + name).bytes});
}

LoadedMap text_map(const std::string& rows) {
    return load_map({"m.txt", rows});
}

std::string converted(const LoadedMap& loaded) {
    CAPTURE(lines_of(loaded.problems));
    REQUIRE(loaded.pack != nullptr);
    return map_as_json(*loaded.pack, loaded.map);
}

const Terrain& ground_at(const LoadedMap& loaded, Point cell) {
    return (*loaded.pack)[loaded.map.tiles[cell].ground];
}

/// Each layer of each cell by its look and its words, so that maps with different ids can be compared.
Lines cells_of(const LoadedMap& loaded) {
    Lines cells;
    for (const Tile& tile : loaded.map.tiles.cells()) {
        for (const TerrainId id : tile.layers()) {
            const Terrain terrain = id ? (*loaded.pack)[id] : Terrain{};
            cells.push_back(terrain_sentence(terrain) + std::to_string(terrain.glyph) + terrain.name +
                            std::to_string(terrain.on_enter.size() + (terrain.is_transparent ? 100 : 0)));
        }
    }
    return cells;
}

void check_round_trip(const LoadedMap& loaded) {
    const std::string json = converted(loaded);
    const LoadedMap again = load_map({"again.json", json});
    require_none(again.problems);
    CHECK(converted(again) == json);
    CHECK(cells_of(again) == cells_of(loaded));
    CHECK(again.map.cell_colors == loaded.map.cell_colors);
}

}  // namespace

TEST_CASE("maps as editors leave them open like clean ones") {
    const LoadedMap clean = awkward("clean.json");
    CHECK(clean.problems.empty());
    CHECK(clean.map.tiles.bounds() == Rect{0, 0, 5, 3});
    CHECK(clean.map.start == Point{1, 1});
    CHECK(clean.map.lighting == Lighting::whole);
    CHECK(converted(awkward("notepad.json")) == converted(clean));
    CHECK(awkward("wide-bytes.json").map.tiles.width() == 5);

    const LoadedMap ragged = awkward("ragged.txt");
    CHECK(ragged.map.tiles.bounds() == Rect{0, 0, 10, 5});
    CHECK(ragged.map.start == Point{3, 2});
    CHECK(ragged.map.tiles[{0, 0}] == Tile{});
    CHECK(ragged.map.tiles[{9, 0}] == Tile{});
    CHECK(converted(awkward("ragged-pasted.txt")) == converted(ragged));
}

TEST_CASE("rows as a chat window or a word processor leaves them open like clean ones") {
    const std::string clean = converted(text_map("####\n#@ #\n####"));
    CHECK(converted(text_map("```text\r\n####\r\n#@ #\r\n####\r\n```\r\n \r\n")) == clean);
    CHECK(converted(text_map("\u200B####\n#@\u202F#\u2060\n##\uFEFF##")) == clean);
    CHECK_THAT(only_problem(text_map(".“").problems), ContainsSubstring("word processors"));
}

TEST_CASE("a cell's column counts the escapes before it") {
    CHECK_THAT(only_problem(load_map({"m.json", R"({"terrainRows": ["\"\"§"]})"}).problems),
               StartsWith("m.json:1:23: warning"));
}

TEST_CASE("broken maps are refused with the place and the cause") {
    const Lines expected{
        "utf16.json:1:1: error: this is not UTF-8 text; save the file as UTF-8",
        "missing-comma.json:4:5: error: a comma is missing before this",
        R"(misspelt-field.json:3:91: error: unknown field "isPasable"; did you mean "isPassable"?)",
        R"(quoted-boolean.json:4:100: error: "isPassable" must be true or false, not the text "false")",
        R"(repeated-key.json:4:5: error: "." is defined twice)",
        "start-in-wall.json:6:12: error: the start (0,0) is not passable"};
    for (const std::string& line : expected) {
        const LoadedMap loaded = awkward(line.substr(0, line.find(':')));
        CHECK(loaded.pack == nullptr);
        CHECK(std::ranges::count(loaded.problems, Severity::error, &Problem::severity) == 1);
        CHECK(lines_of(loaded.problems).at(0) == line);
    }
    CHECK(only_problem(text_map("##\n##").problems) == "m.txt:1:1: error: the map has no passable cell");
    CHECK(only_problem(text_map("").problems) ==
          "m.txt:1:1: error: the map is empty, and so has no passable cell");
    CHECK_THAT(only_problem(text_map("\n..\n.\t.").problems), StartsWith("m.txt:3:2: error: a tab"));
    CHECK_THAT(only_problem(load_map({"m.json", "[]"}).problems), ContainsSubstring("must be an object"));
    CHECK_THAT(only_problem(load_map({"m.json", "{}"}).problems), ContainsSubstring("\"terrainRows\""));
}

TEST_CASE("a glyph with no terrain is red and blocks") {
    const LoadedMap loaded = awkward("unknown-glyph.json");
    CHECK_THAT(only_problem(loaded.problems),
               ContainsSubstring(R"(warning: no terrain has the glyph "Q", first seen at (2,1))"));
    CHECK(ground_at(loaded, {2, 1}).glyph == U'Q');
    CHECK(ground_at(loaded, {2, 1}).fg == Color{255, 0, 0});
    CHECK(!ground_at(loaded, {2, 1}).is_passable);
}

TEST_CASE("every colour that CSS names is known, and nothing else") {
    CHECK(color_names().size() == 148);
    for (const std::string& name : color_names()) {
        CHECK(color_from_text(name));
    }
    CHECK(color_from_text("GreenYellow") == Color{173, 255, 47});
    for (const char* wrong :
         {"", "#", "#12", "#12345g", "#-12345", "yellow#", "red#ff0000 rosybrown", "ed"}) {
        CHECK(!color_from_text(wrong));
    }
}

TEST_CASE("a Webrogue map opens with the terrain beside it") {
    const SourceFile terrain = file_at("tests/fixtures/maps/valley/terrainTypes.json");
    const LoadedMap valley = load_map(file_at("tests/fixtures/maps/valley/map.json"), {&terrain, 1});
    REQUIRE(valley.pack != nullptr);
    CHECK(valley.problems.size() == 4);
    CHECK(valley.map.tiles.bounds() == Rect{0, 0, 110, 52});
    CHECK(valley.map.start == Point{1, 1});
    CHECK(terrain_sentence(ground_at(valley, {1, 1})) == "You are standing on meadow.");
    CHECK(ground_at(valley, {1, 1}).fg == Color{0, 128, 0});
    CHECK(valley.map.items.empty());
    CHECK(std::ranges::count(valley.map.tiles.cells(), Tile{}) == 0);  // its spaces are a road
    check_round_trip(valley);
}

TEST_CASE("a map's own terrain comes before the file beside it") {
    const SourceFile broken{"terrainTypes.json", "{"};
    CHECK(load_map(file_at("tests/fixtures/maps/awkward/clean.json"), {&broken, 1}).problems.empty());
    CHECK_THAT(only_problem(load_map({"m.txt", "."}, {&broken, 1}).problems),
               StartsWith("terrainTypes.json:1:2"));
}

TEST_CASE("the start is an @, or else (1,1), or else the first passable cell") {
    CHECK(text_map("...\n..@").map.start == Point{2, 1});
    CHECK(ground_at(text_map("@"), {0, 0}).glyph == U'.');
    CHECK(text_map("...\n...").map.start == Point{1, 1});
    CHECK(text_map("##.\n.#.").map.start == Point{2, 0});
    CHECK_THAT(only_problem(text_map("@@").problems), StartsWith("m.txt:1:2: warning"));
}

TEST_CASE("every field of a map is read, and survives conversion") {
    const LoadedMap loaded = load_map(file_at("tests/fixtures/maps/every-field.json"));
    require_none(loaded.problems);
    const Map& map = loaded.map;
    CHECK(ground_at(loaded, {0, 0}).description == "a wall");
    CHECK(!ground_at(loaded, {0, 0}).is_transparent);
    CHECK(ground_at(loaded, {3, 0}).is_transparent);
    CHECK(map.tiles[{4, 1}] ==
          Tile{map.tiles[{1, 1}].ground, map.tiles[{3, 1}].cover, map.tiles[{6, 1}].air});
    CHECK(ground_at(loaded, {7, 2}).opens_to == map.tiles[{1, 1}].ground);
    CHECK(map.lighting == Lighting::dark);
    CHECK((*loaded.pack)[map.items.at(0).kind].id == "oil");
    CHECK(map.monsters.at(0).mind == Mind::asleep);
    CHECK(map.exits.at(0).arrives_at == Point{3, 3});
    CHECK(map.signs.at(0).text == "Mind the thorns.");
    CHECK(map.cell_colors[{2, 0}] == CellColors{{255, 0, 0}, {0, 0, 128}});
    CHECK(!map.cell_colors[{3, 0}]);
    CHECK(loaded.counts.terrain_types == 7);
    check_round_trip(loaded);
}

TEST_CASE("the core pack's maps, and any drawn with its terrain, survive conversion") {
    const auto core = core_pack();
    for (const DrawnMap& drawn : core->atlas->maps.entries) {
        check_round_trip({core, drawn.map});
    }
    LoadedMap everything{core, {.tiles = {static_cast<int>(core->terrain.entries.size()), 2}}};
    const TerrainId floor = text_map(".").map.tiles[{0, 0}].ground;
    for (const TerrainId id : core->terrain.ids()) {
        Tile& tile = everything.map.tiles[{id.index, 1}] = {.ground = floor};
        tile[(*core)[id].layer] = id;
    }
    everything.map.tiles[{1, 0}].ground = floor;
    everything.map.start = {1, 0};
    check_round_trip(everything);
}

TEST_CASE("a placement that cannot be made is left out, with a warning") {
    const LoadedMap loaded = load_map({"m.json", R"({"terrainRows": ["@.#"], "mobs": [
        {"key": "rat", "x": 1, "y": 0}, {"key": "rat", "x": 1, "y": 0}, {"key": "rat", "x": 0, "y": 0},
        {"key": "rat", "x": 2, "y": 0}, {"key": "rat", "x": -1, "y": 99999999999}, {"key": "ratt", "x": 1, "y": 0}]})"});
    CHECK(loaded.map.monsters.size() == 1);
    REQUIRE(loaded.problems.size() == 5);
    CHECK(!has_errors(loaded.problems));
    CHECK_THAT(loaded.problems.back().message, ContainsSubstring("did you mean \"rat\"?"));
}

TEST_CASE("a map is read up to its limits and refused past them") {
    const auto column = [](int height) {
        std::string rows = "\n \n";
        for (int y = 0; y < height; ++y) {
            rows += ".\n";
        }
        return rows + " \n\n";
    };
    CHECK(text_map(std::string(max_map_side, '.') + "  ").map.tiles.width() == max_map_side);
    CHECK(text_map(column(max_map_side)).map.tiles.height() == max_map_side);
    for (const std::string& rows :
         {std::string(max_map_side + 1, '.'), column(max_map_side + 1), column(max_map_side * 3)}) {
        CHECK_THAT(only_problem(text_map(rows).problems), ContainsSubstring("limit of 4096"));
    }
}

TEST_CASE("a damaged map either opens with a start on it or has an error") {
    const std::string whole = file_at("tests/fixtures/maps/every-field.json").bytes;
    constexpr std::string_view slips = "09-x#. \"[]{}";
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] = slips[at % slips.size()];
        const LoadedMap loaded = load_map({"m.json", damaged});
        CAPTURE(at);
        CHECK((loaded.pack ? loaded.map.tiles.contains(loaded.map.start) : has_errors(loaded.problems)));
    }
}

}  // namespace wickdelve
