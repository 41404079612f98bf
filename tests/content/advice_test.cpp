#include "loading/advice.hpp"

#include <fmt/format.h>

#include "content/problems.hpp"

namespace wickdelve {
namespace {

constexpr std::string_view generated_floor_json =
    R"({"layouts": [{}], "vaults": 1, "encounters": 1, "loot": 1})";

/// A game of `floors`, with `more` sections. A lock is opened by a key that the player begins with.
Lines advice_on(std::string_view floors, std::string_view more, std::vector<SourceFile> files = {}) {
    files.push_back({"pack.json", fmt::format(R"({{"formatVersion": 1, "keepsFloors": true,
        "terrainTypes": {{"#": {{"isPassable": false}}, ".": {{}}, ">": {{"role": "exit"}}, "&": {{"role": "goal"}},
            "1": {{"role": "exit", "leadsTo": 1}}, "_": {{"footing": "chasm"}},
            "K": {{"isPassable": false, "key": "pin", "opensTo": "."}},
            "G": {{"isPassable": false, "key": "pin", "opensTo": "&"}}}},
        "items": [{{"id": "pin", "glyph": "-"}}], "callings": [{{"id": "c", "kit": ["pin"]}}],
        "regions": [{{"id": "r", "materials": {{"wall": "#", "floor": ".", "exit": "&"}}, "floors": [
{}]}}]}})",
                                              floors)});
    files.push_back({"a.json", fmt::format("{{{}}}", more)});
    return lines_of(check_pack(files).problems);
}

Lines advice_on_maps(const Lines& maps, std::string_view more = "") {
    std::string floors;
    std::vector<SourceFile> files;
    for (const std::string& rows : maps) {
        floors += fmt::format("{}{{\"map\": \"{}\"}}", files.empty() ? "" : ",\n", files.size() + 1);
        files.push_back({fmt::format("maps/{}.txt", files.size() + 1), rows});
    }
    return advice_on(floors, more, files);
}

void check_starts(const Lines& lines, const Lines& starts) {
    CAPTURE(lines);
    REQUIRE(lines.size() == starts.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        CHECK_THAT(lines[index], StartsWith(starts[index]));
    }
}

}  // namespace

TEST_CASE("the core pack needs no advice") {
    require_none(check_pack(core_files()).problems);
}

TEST_CASE("a sealed room is found in a vault, but not one behind a lock") {
    const auto vault = [](const std::string& rows) {
        return advice_on(generated_floor_json, "", {{"vaults/v.txt", rows}});
    };
    CHECK(vault("#####\n#.K..\n#####").empty());
    check_starts(vault("######\n#..#..\n######"),
                 {"vaults/v.txt:2:2: warning: the vault \"v\" has a sealed room at (1,1)"});
    check_starts(vault("___\n_._\n___"), {"vaults/v.txt:2:2: warning"});
}

TEST_CASE("an exit that cannot be walked to is found in a lone map") {
    CHECK(only_problem(check_map({"m.txt", "@.#>"}).problems) ==
          "m.txt:1:4: warning: the exit at (3,0) cannot be reached on foot; open a way to it from the start");
    require_none(check_map({"m.txt", "@+#\n##>"}).problems);
}

TEST_CASE("a start with no cell to step to is the one thing said of a room drawn with spaces") {
    const std::string room = "######\n# @ >#\n######";
    const std::string warning =
        R"(:2:3: warning: the start at (2,1) has no cell to step to; a space is solid void, so draw the floor with ".")";
    CHECK(only_problem(check_map({"m.txt", room}).problems) == "m.txt" + warning);
    CHECK(advice_on_maps({room, "@&"}) == Lines{"maps/1.txt" + warning});
}

TEST_CASE("a key behind its own lock is found, however it is come by") {
    const auto advice = [](const Lines& maps) {
        std::string floors;
        std::vector<SourceFile> files;
        for (const std::string& rows : maps) {
            floors += fmt::format(R"({{"map": "{}"}},)", files.size() + 1);
            files.push_back({fmt::format("maps/{}.txt", files.size() + 1), rows});
        }
        files.push_back(
            {"pack.json",
             fmt::format(R"({{"formatVersion": 2, "keepsFloors": true, "callings": [{{"id": "c"}}],
            "items": [{{"id": "a", "glyph": "a"}}, {{"id": "b", "glyph": "b"}}],
            "monsters": [{{"id": "m", "glyph": "m", "traits": {{"triggers": [{{"on": "death", "effects": [{{"effect": "item", "item": "a"}}]}}]}}}}],
            "terrainTypes": {{".": {{}}, ">": {{"role": "exit"}}, "<": {{"role": "exit", "leadsTo": 1}}, "&": {{"role": "goal"}},
                "A": {{"isPassable": false, "key": "a", "opensTo": "."}}, "B": {{"isPassable": false, "key": "b", "opensTo": "."}},
                "P": {{"isPassable": false, "onBump": [{{"effect": "give", "item": "b"}}]}}}},
            "regions": [{{"id": "r", "floors": [{}]}}]}})",
                         floors)});
        Lines lines = lines_of(check_pack(files).problems);
        std::erase_if(lines, [](const std::string& line) { return !line.contains("the key"); });
        return lines;
    };
    CHECK(advice({"@aAbB&"}).empty());
    CHECK(advice({"P@.B&", "@&"}).empty());
    CHECK(advice({"&A@>", "<@m"}).empty());
    CHECK(advice({"@AabB&"}) ==
          Lines{R"(maps/1.txt:1:3: warning: the key "a", which is found at (2,0), is behind its own lock)"});
    check_starts(advice({"@A>", "@m&"}), {R"(maps/2.txt:1:2: warning: the key "a")"});
    check_starts(advice({"@aB&P"}), {R"(maps/1.txt:1:5: warning: the key "b")"});
    check_starts(
        advice({"aB@Ab& P"}),
        {R"(maps/1.txt:1:1: warning: the key "a", which is found at (0,0), is behind a lock whose)"});
}

TEST_CASE("exits are followed from floor to floor") {
    CHECK(advice_on_maps({"@K>", "1@G"}).empty());
    CHECK(advice_on_maps({"@_1", "@&"}).size() == 1);  // a fall leads on, and the far side stays out of reach
    check_starts(
        advice_on_maps({"@.#>", "@&"}),
        {"maps/1.txt:1:4: warning: the exit at (3,0) cannot be reached",
         "pack.json:9:1: warning: no exit that can be reached leads to this floor, which is number 2",
         "pack.json:9:1: warning: the game cannot be won"});
    check_starts(advice_on_maps({"@>", "@1"}), {"pack.json:9:1: warning: the game cannot be won"});
}

TEST_CASE("a goal may be on any floor, in a part that only another floor leads to") {
    const auto back_to = [](int x) {
        return fmt::format(
            R"("maps": [{{"id": "2", "exits": [{{"at": {{"x": 1, "y": 0}}, "floor": 1, "arrivesAt": {{"x": {}, "y": 0}}}}]}}])",
            x);
    };
    CHECK(advice_on_maps({"@>#.&", "@>"}, back_to(3)).empty());
    check_starts(advice_on_maps({"@>#.&", "@>"}, back_to(2)),
                 {"maps/1.txt:1:5: warning: the goal at (4,0) cannot be reached",
                  "pack.json:9:1: warning: an exit here \"arrivesAt\" (2,0)",
                  "pack.json:9:1: warning: the game cannot be won"});
}

TEST_CASE("an exit leads to a floor that exists") {
    for (const int floor : {-1, 0, 2}) {
        const std::string more = fmt::format(
            R"("maps": [{{"id": "1", "exits": [{{"at": {{"x": 1, "y": 0}}, "floor": {}}}]}}])", floor);
        check_starts(advice_on_maps({"@>&"}, more),
                     {fmt::format("a.json:1:33: error: there is no floor {}", floor)});
    }
}

TEST_CASE("a monster or an item appears only if something that appears brings it") {
    constexpr std::string_view hens_and_eggs = R"("monsters": [
{"id": "hen", "glyph": "h", "attack": {"onHit": [{"effect": "item", "item": "egg"}]}},
{"id": "chick", "glyph": "c"}], "items": [
{"id": "egg", "glyph": "o", "onImpact": [{"effect": "summon", "monster": "chick"}]}])";
    const auto with_encounter = [&](std::string_view floors, std::string_view fields) {
        return advice_on(floors, fmt::format(R"({}, "encounters": [
{{"id": "e", "members": [{{"monster": "hen"}}], {}}}])",
                                             hens_and_eggs, fields));
    };
    CHECK(with_encounter(generated_floor_json, R"("depths": 1)").empty());
    CHECK(advice_on_maps({"@h&"}, hens_and_eggs).empty());

    Lines never{"a.json:2:8: warning: the monster \"hen\" can never appear",
                "a.json:3:8: warning: the monster \"chick\"",
                "a.json:4:8: warning: the item \"egg\" can never appear"};
    check_starts(advice_on(generated_floor_json, hens_and_eggs), never);
    never.emplace_back("a.json:5:");
    check_starts(with_encounter(generated_floor_json, R"("depths": 2)"), never);
    check_starts(with_encounter(generated_floor_json, R"("depths": 1, "weight": 0)"), never);
    check_starts(with_encounter(R"({"layouts": [{}]})", R"("depths": 1)"), never);
}

TEST_CASE("a vault that no floor asks for is found") {
    check_starts(advice_on(R"({"layouts": [{}]})", "", {{"vaults/v.txt", "."}}),
                 {R"(vaults/v.txt:1:1: warning: "v" never turns up: no floor of its "depths" has "vaults")"});
}

TEST_CASE("one run finds a problem of every kind, and none that only follows from another") {
    const Lines lines =
        advice_on(R"({"map": "m"}, {"layouts": [{}], "vaults": 1, "materials": {"floor": "_"}})", R"(
"monsters": [{"id": "hen", "glyph": "h", "health": "3"}
             {"id": "owl", "glyph": "o", "colour": "red"}],
"encounters": [{"id": "e", "depths": "deep", "members": [{"monster": "hen"}]}],
"vaults": [{"id": "v", "depths": 2, "legend": {"#": {"part": "wall"}, "x": {"item": "pen"}},
            "rows": ["###", "#x#", "###"]}])",
                  {{"maps/m.txt", "@>#>"}, {"maps/broken.json", "{"}});
    check_starts(lines, {"a.json:2:52: error: \"health\" must be a whole number",
                         "a.json:3:14: error: a comma is missing",
                         "a.json:3:21: warning: the monster \"owl\" can never appear",
                         "a.json:3:42: error: unknown field \"colour\"; did you mean \"color\"?",
                         "a.json:4:38: error: \"depths\" must be",
                         "a.json:5:85: error: there is no item \"pen\"; did you mean \"pin\"?",
                         "a.json:6:31: warning: the vault \"v\" has a sealed room",
                         "maps/broken.json:1:2: error: the JSON ends too soon",
                         "maps/m.txt:1:4: warning: the exit at (3,0)",
                         "pack.json:8:69: error: \"_\" cannot be the floor"});
}

TEST_CASE("beside a file that cannot be parsed, the others are checked for all that it cannot explain") {
    const std::vector<SourceFile> others{
        {"b.json", R"({"loot": [{"id": "l", "depths": 1, "items": ["egg", "yolk"]}]})"},
        {"vaults/v.txt", "###\n#.#\n###"}};
    check_starts(advice_on(generated_floor_json, R"("items": [{"id": "egg")", others),
                 {"a.json:1:", "b.json:1:53: error: there is no item \"yolk\"", "vaults/v.txt:2:2: warning"});
    check_starts(advice_on(generated_floor_json, R"("terrainTypes": {"x)", others), {"a.json:1:"});
}

}  // namespace wickdelve
