#include "content/atlas/atlas.hpp"
#include "content/model/effect.hpp"
#include "content/shed.hpp"

namespace wickdelve {
namespace {

const SourceFile& mod_manifest() {
    static const SourceFile file{"mod/pack.json", R"({"formatVersion": 1, "extends": "core"})"};
    return file;
}

LoadedPack load_mod(const std::string& json) {
    return load_pack(std::array{mod_manifest(), SourceFile{"mod/a.json", json}});
}

std::string boon_with_effect(const std::string& effect) {
    return R"({"boons": [{"id": "b", "traits": {"triggers": [{"effects": [)" + effect + "]}]}}]}";
}

}  // namespace

TEST_CASE("every kind of value is read, and ids may come before their entries") {
    const LoadedPack loaded = load_shed_with(R"({
        "monsters": [{
            "id": "hen", "glyph": "ħ", "color": "#f80", "health": 7, "tags": ["fowl"], "isNamed": true,
            "attack": {"damage": [2, 4], "shape": "reach", "onHit": [
                {"effect": "status", "status": "pecked", "turns": 3, "radius": 1, "when": [{"is": "inDark"}]}]},
            "behaviours": [{"behaviour": "escort", "tagged": "fowl"}]
        }],
        "statuses": [{"id": "pecked", "color": "GREEN"}]})");
    REQUIRE(lines_of(loaded.problems).empty());
    const Pack& pack = *loaded.pack;
    const Monster& hen = pack[pack.monsters.find("hen")];
    CHECK(hen.name == "hen");
    CHECK(hen.glyph == U'ħ');
    CHECK(hen.color == Color{255, 136, 0});
    CHECK(hen.health.value == 7);
    CHECK(hen.is_named);
    CHECK(hen.attack.damage == Amount{2, 4});
    CHECK(hen.attack.shape == Shape::reach);
    CHECK(hen.does<behaviour::Escort>()->tagged == hen.tags.at(0));
    const Effect& effect = hen.attack.on_hit.at(0);
    CHECK(effect.radius.value == 1);
    CHECK(effect.when.at(0).is == Circumstance::in_dark);
    CHECK(pack[std::get<effect::Status>(effect.kind).status].color == Color{0, 128, 0});
}

TEST_CASE("a pack that stands alone has nothing of the core pack") {
    const LoadedPack loaded = load_shed_with("{}");
    REQUIRE(lines_of(loaded.problems).empty());
    CHECK(loaded.pack->monsters.entries.empty());
    CHECK(!loaded.pack->laws.lantern);
    CHECK(loaded.pack->last_depth() == 1);
    CHECK(loaded.pack->atlas->maps.entries.at(0).map.start == Point{1, 1});
}

TEST_CASE("a pack that extends the core pack adds, changes and removes entries") {
    const std::string folder = "tests/fixtures/packs/mod/";
    const LoadedPack loaded = load_pack(std::array{
        file_at(folder + "slugs.json"), file_at(folder + "pack.json"), file_at(folder + "maps/garden.json")});
    require_none(loaded.problems);
    const Pack& pack = *loaded.pack;
    const Pack& core = *core_pack(pack.edition);
    const MonsterId rat = core.monsters.find("rat");
    CHECK(pack[rat].health.value == 6);
    CHECK(pack[rat].attack.damage == core[rat].attack.damage);
    CHECK(pack.monsters.entries.back().id == "greatSlug");
    CHECK(!pack.boons.find("stout"));
    CHECK(pack.laws.player.health.value == 35);
    CHECK(pack.laws.player.unarmed.damage == core.laws.player.unarmed.damage);
    CHECK(loaded.counts.fields() == std::tuple{1, 2, 1, 0, 1});
}

TEST_CASE("a change replaces a list, and null gives a field its default") {
    const auto pack = core_pack_with(R"({"monsters": [{"id": "rat", "behaviours": [], "attack": null}]})");
    const Monster& rat = (*pack)[pack->monsters.find("rat")];
    CHECK(rat.behaviours.empty());
    CHECK(rat.attack.damage == Amount{});
}

TEST_CASE("removing an entry that others name is reported where they name it") {
    const LoadedPack loaded = load_mod(R"({"monsters": [{"id": "shade", "remove": true}]})");
    CHECK(loaded.pack == nullptr);
    CHECK(std::ranges::any_of(loaded.problems, [](const Problem& problem) {
        return problem.file == "core/pack.json" &&
               problem.message.starts_with("there is no monster \"shade\"");
    }));
}

TEST_CASE("every problem is reported in one run, in order, with a suggestion") {
    const LoadedPack loaded = load_mod(R"({"monsters": [
{"id": "rat", "helth": 3},
{"id": "hound", "health": 0, "color": "gren"},
{"id": "ram", "attack": {"element": "fier", "shape": "swep"}},
{"id": "rta", "remove": true}],
"item": []})");
    CHECK(lines_of(loaded.problems) ==
          Lines{R"(mod/a.json:2:15: error: unknown field "helth"; did you mean "health"?)",
                R"(mod/a.json:3:27: error: "health" must be a whole number from 1 to 10000, not 0)",
                R"(mod/a.json:3:39: error: "gren" is not a colour; did you mean "green"?)",
                R"(mod/a.json:4:37: error: there is no element "fier"; did you mean "fire"?)",
                R"(mod/a.json:4:54: error: "shape" cannot be "swep"; did you mean "sweep"?)",
                R"(mod/a.json:5:8: error: there is no "rta" to remove; did you mean "rat"?)",
                R"(mod/a.json:6:1: error: unknown field "item"; did you mean "items"?)"});
}

TEST_CASE("a file that does not parse is not blamed on the files that name its entries") {
    const LoadedPack loaded =
        load_pack(std::array{mod_manifest(), SourceFile{"mod/a.json", R"({"elements": [{"id": "salt"})"},
                             SourceFile{"mod/b.json", R"({"reactions": [{"id": "r", "element": "salt"}]})"}});
    CHECK_THAT(only_problem(loaded.problems), StartsWith("mod/a.json:1:29: error: the JSON ends too soon"));
}

TEST_CASE("a slip that much depends on is one problem") {
    const auto with_hens = [](const SourceFile& hens) {
        return only_problem(
            load_pack(shed_files({hens, {"b.json", R"({"callings": [{"id": "c", "kit": ["egg"]}]})"}}))
                .problems);
    };
    CHECK_THAT(with_hens({"a.json", R"({"Items": [{"id": "egg", "glyph": "o"}]})"}),
               ContainsSubstring("did you mean \"items\"?"));
    CHECK_THAT(with_hens({"a.json", R"({"items": [{"ID": "egg", "glyph": "o"}]})"}),
               ContainsSubstring("did you mean \"id\"?"));
    CHECK_THAT(with_hens({"a.json.txt", R"({"items": [{"id": "egg", "glyph": "o"}]})"}),
               ContainsSubstring("added .txt"));
    CHECK_THAT(shed_refusal(R"({"terrain": {}})"), ContainsSubstring("did you mean \"terrainTypes\"?"));
    CHECK_THAT(shed_refusal(file_at("tests/fixtures/packs/standalone/pack.json").bytes),
               ContainsSubstring("a copy"));
    CHECK_THAT(only_problem(
                   load_pack(std::array{SourceFile{"pack.json", R"({"formatVersion": 1, "extend": "core"})"}})
                       .problems),
               ContainsSubstring("did you mean \"extends\"?"));
}

TEST_CASE("a change to a misspelt id says which was meant") {
    CHECK(lines_of(load_mod(R"({"monsters": [{"id": "rta", "health": 9}]})").problems).back() ==
          R"(mod/a.json:1:22: warning: there is no "rta" to change, so it is new; did you mean "rat"?)");
}

TEST_CASE("a pack states a format that this program knows") {
    const auto refusal = [](const std::string& manifest) {
        return only_problem(load_pack(std::array{SourceFile{"pack.json", manifest}}).problems);
    };
    CHECK_THAT(refusal(R"({"extends": "core"})"), ContainsSubstring("needs \"formatVersion\": 2"));
    CHECK_THAT(refusal(R"({"formatVersion": 3})"), ContainsSubstring("needs a newer Wickdelve"));
    CHECK_THAT(refusal(R"({"formatVersion": 1, "extends": "Core"})"),
               ContainsSubstring("did you mean \"core\"?"));
    CHECK_THAT(only_problem(load_pack({}).problems), ContainsSubstring("no pack.json"));
}

TEST_CASE("what the rules rely on is checked") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"monsters": [{"id": "m"}]})", "needs the field \"glyph\""},
        {R"({"monsters": [{"id": "m", "glyph": "mm"}]})", "one printable character"},
        {R"({"monsters": [{"id": "m", "glyph": "m", "behaviours": [{"behaviour": "ambush"}]}]})",
         "asTerrain"},
        {R"({"items": [{"id": "i"}]})", "needs a \"glyph\", or a family"},
        {R"({"items": [{"id": "i", "family": "f"}]})", "there is no family"},
        {R"({"families": [{"id": "f", "glyph": "!"}], "items": [{"id": "i", "family": "f"}]})",
         "needs a look"},
        {R"({"families": [{"id": "f", "glyph": "!", "looks": [{"name": "n"}]}],
             "items": [{"id": "i", "family": "f", "use": {"aim": "bolt"}}]})",
         "cannot be aimed"},
        {R"({"terrainTypes": {"mud": {}}})", "needs a \"glyph\""},
        {R"({"terrainTypes": {"*": {"role": "brazier", "opensTo": "."}}})", "litBrazier"},
        {R"({"terrainTypes": {">": {"role": "exit", "layer": "air"}}})", "ground layer"},
        {R"({"terrainTypes": {"-": {"isBeam": true}}})", "a beam must be in the air layer"},
        {R"({"terrainTypes": {"/": {"optic": {"shines": "."}}}})", "is not a beam"},
        {R"({"terrainTypes": {"/": {"layer": "air", "optic": {}}}})", "an optic must be in the ground layer"},
        {R"({"callings": [{"id": "gardener"}]})", "defined twice; the first is at"},
        {R"({"boons": [{"name": "Nameless"}]})", "with an \"id\""},
        {R"({"boons": [{"id": "two words"}]})", "cannot hold spaces"},
        {R"({"id": "den", "depths": 1})", "an entry goes in the list of its section"},
        {R"({"terrainTypes": {">": {"role": "exit", "leadsTo": 2}}})", "there is no floor 2; the last is 1"},
        {boon_with_effect(R"({"efect": "split"})"), "did you mean \"effect\"?"},
        {R"({"title": "Elsewhere"})", "belongs in pack.json"},
        {boon_with_effect(R"({"effect": "summon"})"), "needs the field \"monster\""},
        {boon_with_effect(R"({"effect": "heal", "amount": [4, 2]})"), "write [2, 4]"},
        {boon_with_effect(R"({"effect": "heal", "amount": 1.5})"), "a whole number, or a range"},
        {boon_with_effect(R"({"effect": "heal", "amount": 1, "radius": 99999999999})"), "from 0 to 12"},
        {boon_with_effect(R"({"effect": "hael"})"), "did you mean \"heal\"?"},
        {boon_with_effect("3"), "with the field \"effect\""},
    };
    for (const auto& [json, cause] : cases) {
        CAPTURE(json);
        CHECK_THAT(shed_refusal(json), ContainsSubstring(cause));
    }
}

TEST_CASE("the laws are checked") {
    CHECK_THROWS_WITH(core_pack_with(R"({"dread": {"levels": [{"at": 0}, {"at": 9}, {"at": 9}]}})"),
                      ContainsSubstring("higher than the last"));
    const LoadedPack bare = load_pack(std::array{SourceFile{"pack.json", R"({"formatVersion": 1,
        "lanternSettings": [{"id": "off"}], "lantern": {"starts": "off", "capacity": 9}})"}});
    REQUIRE(bare.problems.size() == 3);
    CHECK_THAT(bare.problems[0].message, ContainsSubstring("floors"));
    CHECK_THAT(bare.problems[1].message, ContainsSubstring("callings"));
    CHECK_THAT(bare.problems[2].message, ContainsSubstring("at least two"));
}

TEST_CASE("a tag that nothing has is only a warning") {
    const LoadedPack loaded =
        load_shed_with(R"({"terrainTypes": {"h": {"tags": ["straw"]}}, "elements": [{"id": "e"}],
        "reactions": [{"id": "r", "element": "e", "terrain": "stray"}]})");
    CHECK(loaded.pack != nullptr);
    CHECK_THAT(only_problem(loaded.problems),
               ContainsSubstring(R"(warning: nothing has the tag "stray"; did you mean "straw"?)"));
}

TEST_CASE("a pack's hash follows what it says, not how it is laid out") {
    const auto hash = [](const std::string& json) { return load_shed_with(json).pack->hash; };
    const std::uint64_t plain = hash(R"({"elements": [{"id": "a", "name": "x"}, {"id": "b"}]})");
    CHECK(
        hash(
            "// note\r\n{\"$schema\": \"s\", \"elements\":[{\"name\":\"x\",\"id\":\"a\"},{\"id\":\"b\"}]}") ==
        plain);
    CHECK(hash(R"({"elements": [{"id": "a", "name": "y"}, {"id": "b"}]})") != plain);
    CHECK(hash(R"({"elements": [{"id": "b"}, {"id": "a", "name": "x"}]})") != plain);
    CHECK(core_pack_with("{}")->hash == core_pack()->hash);
}

}  // namespace wickdelve
