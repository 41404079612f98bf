// Maps from Tiled, spreadsheets and Webrogue. Tiled 1.8.2 wrote the files in tests/fixtures/maps/tiled.
#include <catch2/generators/catch_generators.hpp>

#include "content/atlas/atlas.hpp"
#include "content/problems.hpp"

namespace wickdelve {
namespace {

SourceFile tiled_file(const std::string& name) {
    return {name, file_at("tests/fixtures/maps/tiled/" + name).bytes};
}

LoadedMap with_tilesets(const SourceFile& map) {
    return load_map(map, std::array{tiled_file("tiles/stone.tsx"), tiled_file("tiles/stone.tsj")});
}

SourceFile replaced(SourceFile file, std::string_view from, std::string_view to) {
    const std::size_t at = file.bytes.find(from);
    REQUIRE(at != std::string::npos);
    file.bytes.replace(at, from.size(), to);
    return file;
}

/// The glyph of what is uppermost on each cell.
Lines picture_of(const Pack& pack, const Map& map) {
    Lines rows(static_cast<std::size_t>(map.tiles.height()), std::string(map.tiles.width(), ' '));
    const auto draw = [&](Point at, char32_t glyph) { rows[at.y][at.x] = static_cast<char>(glyph); };
    map.tiles.bounds().for_each([&](Point at) {
        for (const TerrainId id : map.tiles[at].layers()) {
            if (id) {
                draw(at, pack[id].glyph);
            }
        }
    });
    for (const Map::PlacedItem& item : map.items) {
        draw(item.at, pack[item.kind].glyph);
    }
    for (const Map::PlacedMonster& monster : map.monsters) {
        draw(monster.at, pack[monster.kind].glyph);
    }
    draw(map.start, U'@');
    return rows;
}

Lines picture_of(const LoadedMap& loaded) {
    CAPTURE(lines_of(loaded.problems));
    REQUIRE(loaded.pack != nullptr);
    return picture_of(*loaded.pack, loaded.map);
}

Lines tiled_yard() {
    return {"####### ", "#@..r~# ", "#....~+.", R"(#!"".># )", "####### "};
}

}  // namespace

TEST_CASE("every way that Tiled saves a map gives the same map") {
    const std::string name =
        GENERATE("yard-csv.tmx", "yard-xml.tmx", "yard-base64.tmx", "yard-zlib.tmx", "yard-gzip.tmx",
                 "yard-embedded.tmx", "yard.tmj", "yard-zlib.tmj", "yard-embedded.json");
    CAPTURE(name);
    const LoadedMap loaded = with_tilesets(tiled_file(name));
    require_none(loaded.problems);
    CHECK(picture_of(loaded) == tiled_yard());
    REQUIRE(loaded.map.signs.size() == 1);
    CHECK(loaded.map.signs[0].text == "Mind the <rat>.");
    CHECK(loaded.map.signs[0].at == Point{3, 2});
    CHECK(picture_of(load_map({"again.json", map_as_json(*loaded.pack, loaded.map)})) == tiled_yard());
}

TEST_CASE("a Tiled map in a pack finds its tileset, and takes more from its entry") {
    const std::vector<SourceFile> files{{"pack.json", R"({"formatVersion": 2, "extends": "core"})"},
                                        {"more.json", R"({"maps": [{"id": "yard", "fog": true}]})"},
                                        {"maps/yard.TMX", tiled_file("yard-zlib.tmx").bytes},
                                        tiled_file("tiles/stone.tsx")};
    const LoadedPack loaded = load_pack(files);
    require_none(loaded.problems);
    const Table<DrawnMap>& maps = loaded.pack->atlas->maps;
    CHECK(picture_of(*loaded.pack, maps[maps.find("yard")].map) == tiled_yard());
    CHECK(maps[maps.find("yard")].map.lighting == Lighting::daylight);
    CHECK(tilesets_named_by(files[2]) == Lines{"tiles/stone.tsx"});
}

TEST_CASE("tiles and objects that name nothing give one warning, and the tiles get placeholders") {
    SourceFile map = replaced(tiled_file("yard-embedded.tmx"), R"(<tile id="0" type="wall"/>)", "");
    map = replaced(replaced(map, R"(type="door")", R"(class="hatch")"), R"(name="oil")", R"(name="grog")");
    const LoadedMap loaded = load_map(map);
    CHECK_THAT(only_problem(loaded.problems),
               ContainsSubstring(
                   R"(warning: no terrain, monster or item is called "tile 0 of stone", "hatch", "grog".)") &&
                   ContainsSubstring("set the Class"));
    CHECK(picture_of(loaded) == Lines{"AAAAAAA ", "A@..r~A ", "A....~B.", R"(A."".>A )", "AAAAAAA "});
}

TEST_CASE("what cannot be read from Tiled is refused by name") {
    const auto [from, to, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"orthogonal", "isometric", R"(2:1: error: "isometric" maps cannot be read)"},
        {R"(infinite="0")", R"(infinite="1")", "2:1: error: infinite maps cannot be read"},
        {R"("zlib")", R"("zstd")", R"(5:3: error: layers compressed with "zstd" cannot be read)"},
        {"eJ", "!J", R"(5:3: error: the layer "Ground" is damaged)"},
        {"stone.tsx", "moss.tsx", R"(3:2: error: the tileset "tiles/moss.tsx" was not found)"},
        {R"(width="8")", R"(width="5000")", "2:1: error: the map's width is past the limit"},
        {"</group>", "</layer>", "error: this is not the XML that Tiled writes"},
    }));
    CHECK_THAT(only_problem(with_tilesets(replaced(tiled_file("yard-zlib.tmx"), from, to)).problems),
               StartsWith("yard-zlib.tmx:") && ContainsSubstring(cause));
    CHECK_THAT(only_problem(load_map(tiled_file("tiles/stone.tsx")).problems),
               ContainsSubstring("this is a tileset"));
}

TEST_CASE("a spreadsheet's grid reads the same however it was saved") {
    const auto [name, bytes] = GENERATE(table<std::string, std::string>({
        {"m.csv", "#,#,#,#,#\n#,@,,\"\"\"\",#\n#,rat,\",\",Shallow Water,#\n"},
        {"M.CSV", "\xEF\xBB\xBF#;#;#;#;#\r\n#;@;;\"\"\"\";#\r\n#;rat;,;shallowWater;#\r\n;;;;\r\n"},
        {"m.csv", "sep=|\n|||\n|#|#|#|#|#||\n|#|start|.|\"|#\n|#| Rat |,|~|#"},
        {"m.csv",
         "\"#\",\"#\",\"#\",\"#\",\"#\"\r\"#\",\"@\",\"\",\"\"\"\",\"#\"\r\"#\",\"rat\",\",\",\"~\",\"#\"\r"},
        {"m.csv", "```csv\n#,#,#,#,#\n\n#,@,.,\",#\n  \n#,rat,moss,~,#\n```\n"},
        {"m.tsv", "#\t#\t#\t#\t#\n#\t@\t\t\"\t#\n#\trat\t,\t~\t#\n"},
        {"pasted.txt", "#\t#\t#\t#\t#\r\n#\t@\t\t\"\t#\r\n#\trat\t,\t~\t#\r\n"},
    }));
    CAPTURE(bytes);
    const LoadedMap loaded = load_map({name, bytes});
    require_none(loaded.problems);
    CHECK(picture_of(loaded) == Lines{"#####", R"(#@."#)", "#r,~#"});
}

TEST_CASE("a grid of numbers is tiles, and not the glyphs that look like them") {
    const SourceFile grid{"m.csv", "12,12,-1\n0,0,12\n"};
    const LoadedMap unnamed = load_map(grid);
    CHECK_THAT(only_problem(unnamed.problems),
               StartsWith(R"(m.csv:1:1: warning: no terrain, monster or item is called "12", "0".)"));
    CHECK(picture_of(unnamed) == Lines{"AA ", "B@A"});

    const SourceFile terrain{"terrainTypes.json", R"({"0": {}, "12": {"glyph": "#", "isPassable": false}})"};
    const LoadedMap named = load_map(grid, {&terrain, 1});
    require_none(named.problems);
    CHECK(picture_of(named) == Lines{"## ", "0@#"});
}

TEST_CASE("a spreadsheet's problems give the row and the column") {
    CHECK_THAT(only_problem(load_map({"m.csv", ",,\n,#,.,.\n,#,.,§\n"}).problems),
               StartsWith("m.csv:3:4: warning"));
    CHECK_THAT(only_problem(load_map({"m.csv", std::string(max_map_side, ',') + "#"}).problems),
               ContainsSubstring("width is past the limit"));
}

TEST_CASE("terrain from later versions of Webrogue blocks at a hindrance of 2") {
    const SourceFile terrain{"terrainTypes.json", R"({
        "heath": {"name": "heath", "glyph": " ", "fg": "olive", "bg": "black", "interactionWording": "tramping over",
                  "description": "open heath", "hindrance": 1.5, "noiseThreshold": -0.2, "frequency": 0.3},
        "tarn": {"glyph": "o", "interactionWording": "swimming in", "description": "a tarn", "hindrance": 2}})"};
    const LoadedMap loaded = load_map({"map.json", R"({"terrainRows": ["ooo", "o o"]})"}, {&terrain, 1});
    require_none(loaded.problems);
    const Terrain& heath = (*loaded.pack)[loaded.map.tiles[{1, 1}].ground];
    CHECK(heath.is_passable);
    CHECK(heath.same_square_interaction == "tramping over");
    CHECK(heath.name == "open heath");
    CHECK_FALSE((*loaded.pack)[loaded.map.tiles[{0, 0}].ground].is_passable);
}

}  // namespace wickdelve
