// Mods that add floors and regions, and mods that are laid over each other.
#include <fmt/format.h>

#include <set>

#include "content/atlas/atlas.hpp"
#include "content/model/effect.hpp"
#include "content/problems.hpp"
#include "loading/advice.hpp"
#include "scene/forks.hpp"

namespace wickdelve {
namespace {

std::vector<SourceFile> layer_named(const std::string& name, std::string_view members,
                                    int edition = latest_edition) {
    return {{name + "/pack.json",
             fmt::format("{{\"formatVersion\": {}, \"extends\": \"core\",\n{}}}", edition, members)}};
}

LoadedPack forks_with(std::string_view first, std::string_view second = R"("id": "b")") {
    return check_stack({forks_files(), layer_named("a", first), layer_named("b", second)});
}

Lines floors_in_order(const Pack& pack) {
    Lines floors;
    for (const FloorHeading& floor : std::span{pack.floors}.subspan(1)) {
        floors.push_back(fmt::format("{} {}", floor.depth, floor.region_id));
    }
    return floors;
}

/// The ids of all that may furnish a floor.
std::set<std::string> furnishings_of(const Pack& pack, const FloorHeading& floor) {
    std::set<std::string> ids;
    const auto add = [&](const auto& table) {
        for (const auto& entry : table.entries) {
            if (may_be_on(pack, entry, floor)) {
                ids.insert(entry.id);
            }
        }
    };
    add(pack.atlas->features);
    add(pack.atlas->encounters);
    add(pack.atlas->loot);
    add(pack.atlas->vaults);
    return ids;
}

void check_core_floors_are_as_they_were(const Pack& pack) {
    const Pack& core = *core_pack();
    for (const FloorHeading& was : std::span{core.floors}.subspan(1)) {
        CAPTURE(was.region_id, was.number);
        const auto now = std::ranges::find_if(pack.floors, [&](const FloorHeading& floor) {
            return floor.region_id == was.region_id && floor.number == was.number;
        });
        REQUIRE(now != pack.floors.end());
        CHECK(furnishings_of(pack, *now) == furnishings_of(core, was));
    }
}

constexpr std::string_view four_cellars = R"("regions": [{"id": "cellars", "floors": [
    {"layouts": [{}], "encounters": 7, "vaults": 1}, {"layouts": [{}], "encounters": 7, "vaults": 1},
    {"layouts": [{}], "encounters": 7, "vaults": 1}, {"name": "The Drains", "layouts": [{}], "encounters": 6}]}])";

}  // namespace

TEST_CASE("a fourth cellar leaves every other floor with what it had, and brings no second guardian") {
    const LoadedPack loaded = check_pack(layer_named("drains", four_cellars));
    require_none(loaded.problems);
    const Pack& pack = *loaded.pack;
    CHECK(pack.last_depth() == 13);
    check_core_floors_are_as_they_were(pack);
    const std::set<std::string> drains = furnishings_of(pack, pack.floor_of({4, "cellars"}));
    CHECK(drains.contains("kennel"));
    CHECK_FALSE(drains.contains("bondedStore"));
    CHECK_FALSE(drains.contains("eels"));
}

TEST_CASE("in the first edition a fourth cellar moves the regions below, and check says so") {
    CHECK_THAT(only_problem(check_pack(layer_named("drains", four_cellars, first_edition)).problems),
               ContainsSubstring(R"(warning: the region "warrens" now begins at depth 5)"));
}

TEST_CASE("a new region leaves the core's floors with what they had") {
    const LoadedPack loaded = check_pack(layer_named("pit", R"("regions": [{"id": "pit", "before": "archive",
        "materials": {"wall": "brick", "floor": "silt", "exit": "stairs"}, "floors": [{"layouts": [{}]}]}])"));
    require_none(loaded.problems);
    CHECK(loaded.pack->find_floor("pit")->depth == 7);
    CHECK(loaded.pack->find_floor("archive")->depth == 8);
    check_core_floors_are_as_they_were(*loaded.pack);
}

TEST_CASE("regions go where they say, and one that is removed hands its place on") {
    CHECK(floors_in_order(*forks_pack()) == Lines{"1 porch", "2 mill", "2 marsh", "3 mill", "4 keep"});
    const LoadedPack loaded =
        forks_with(R"("regions": [{"id": "mill", "remove": true}, {"id": "keep", "after": "marsh"}])");
    REQUIRE(loaded.pack != nullptr);
    CHECK(floors_in_order(*loaded.pack) == Lines{"1 porch", "2 marsh", "3 keep"});
}

TEST_CASE("a name that no region, floor or prospect has is one error, with the nearest name") {
    const auto refusal = [](std::string_view members) { return only_problem(forks_with(members).problems); };
    CHECK_THAT(refusal(R"("loot": [{"id": "coins", "region": "kep"}])"),
               StartsWith("a/pack.json:2:") && ContainsSubstring(R"(no region "kep"; did you mean "keep"?)"));
    CHECK_THAT(refusal(R"("encounters": [{"id": "brute", "prospect": "brut"}])"),
               ContainsSubstring(R"(did you mean "brute"?)"));
    CHECK_THAT(refusal(R"("regions": [{"id": "marsh", "beside": "mil"}])"),
               ContainsSubstring(R"(did you mean "mill"?)"));
    CHECK_THAT(refusal(R"("terrainTypes": {"x": {"role": "exit", "to": "hal"}})"),
               ContainsSubstring(R"(did you mean "hall"?)"));
    CHECK_THAT(refusal(R"("regions": [{"id": "marsh", "beside": "marsh"}])"),
               ContainsSubstring("round in a circle"));
}

TEST_CASE("two mods each add a floor to one region, and an exit that names its floor follows it down") {
    const LoadedPack loaded = forks_with(
        R"("terrainTypes": {"x": {"role": "exit", "to": "hall"}},
           "regions": [{"id": "mill", "floors": [{"id": "sump", "layouts": [{}]}]}])",
        R"("regions": [{"id": "mill", "floors": [{"id": "loft", "loot": 9}, {"id": "pit", "layouts": [{}]}]}])");
    require_none(loaded.problems);
    const Pack& pack = *loaded.pack;
    CHECK(pack.find_floor("sump")->depth == 4);
    CHECK(pack.find_floor("pit")->depth == 5);
    CHECK(pack[pack.terrain.find("x")].leads_to == 6);
    const Recipe& loft = recipe_of(pack, *pack.find_floor("loft"));
    CHECK(loft.loot.most == 9);
    CHECK(loft.encounters.most == 1);
}

TEST_CASE("mods merge field by field, in order, and check says where two disagree") {
    const LoadedPack loaded =
        forks_with(R"("monsters": [{"id": "ogre", "health": 20, "sleeps": 1, "name": "troll"}])",
                   R"("monsters": [{"id": "ogre", "health": 30, "sleeps": 1}])");
    CHECK_THAT(only_problem(loaded.problems),
               StartsWith("b/pack.json:2:") &&
                   ContainsSubstring(R"(warning: two mods disagree on "monsters/ogre/health")") &&
                   ContainsSubstring("at a/pack.json:2"));
    const Monster& ogre = (*loaded.pack)[loaded.pack->monsters.find("ogre")];
    CHECK(ogre.health == 30);
    CHECK(ogre.name == "troll");
    CHECK(loaded.pack->name == "forks+a+b");
}

TEST_CASE("a whole game can only be the first of a stack") {
    CHECK_THAT(only_problem(load_stack({layer_named("a", R"("id": "a")"), forks_files()}).problems),
               ContainsSubstring("can only be the first pack"));
}

}  // namespace wickdelve
