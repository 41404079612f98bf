// What the regions' own terrain does in play.
#include <set>

#include "describe/describe.hpp"
#include "loading/load.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

/// The player with `terrain` to the east, and a rat asleep a long way off.
Stage beside(const std::string& terrain) {
    return {.rows = {"############", "#.@?......r#", "#..........#", "############"},
            .legend = {{'?', terrain}, {'r', "rat asleep"}}};
}

constexpr Point next_cell{3, 1};

TEST_CASE("at least forty kinds of terrain differ in what they do") {
    const Pack& pack = *core_pack();
    std::set<Sentences> behaviours;
    for (const Terrain& terrain : pack.terrain.entries) {
        behaviours.insert(describe(pack, terrain));
    }
    CHECK(behaviours.size() >= 40);
}

TEST_CASE("bottles, tripwires, gongs and gates wake a far sleeper, and carpet does not") {
    for (const std::string terrain : {"bottles", "tripwire", "gong", "rustedGate", "carpet"}) {
        CAPTURE(terrain);
        Scene scene{beside(terrain)};
        scene.move(east);
        CHECK((scene.actor('r').mind == Mind::asleep) == (terrain == "carpet"));
    }
}

TEST_CASE("a cracked wall gives way to a shoulder, and hurts it") {
    Scene scene{beside("crackedWall")};
    scene.move(east, 2);
    CHECK(scene.player().position == next_cell);
    CHECK(scene.wounds(scene.player()) == 2);
}

TEST_CASE("a font heals once") {
    Stage stage = beside("font");
    stage.health = 5;
    Scene scene{stage};
    scene.move(east);
    CHECK(scene.player().health == 17);
    CHECK_FALSE(scene.game().act(command::Move{east}));
}

TEST_CASE("mendcaps heal, and are used up") {
    Stage stage = beside("mendcap");
    stage.health = 5;
    Scene scene{stage};
    scene.move(east);
    CHECK(scene.player().health == 8);
    CHECK(scene.is(next_cell, "moss"));
}

TEST_CASE("an anvil refills the skill") {
    Stage stage = beside("anvil");
    stage.calling = "lamplighter";
    Scene scene{stage};
    scene.edit([](World& world) { world.hero.skill_charges = 0; });
    scene.move(east);
    CHECK(scene.view().player.skill_charges == scene.view().player.max_skill_charges);
}

TEST_CASE("a floor plan shows the floor") {
    Scene scene{beside("chartTable")};
    REQUIRE(scene.view().cells[{10, 2}].knowledge == Knowledge::unknown);
    scene.move(east);
    CHECK(scene.view().cells[{10, 2}].knowledge == Knowledge::remembered);
}

TEST_CASE("a plinth shows from far off in the dark") {
    Scene scene{Stage{.rows = {"#@........p.#"}, .legend = {{'p', "plinth"}}, .lantern = "shuttered"}};
    CHECK(scene.view().sees(scene.place('p')));
    CHECK_FALSE(scene.view().sees(scene.place('p') + west));
}

TEST_CASE("a cracked ledge bears one brisk crossing") {
    Scene scene{beside("crackedLedge")};
    scene.move(east, 2);
    scene.wait(3);
    CHECK(scene.view().depth == 1);
    CHECK(scene.is(next_cell, "chasm"));
}

TEST_CASE("a waterfall puts the lantern out") {
    Scene soaked{beside("waterfall")};
    soaked.move(east);
    CHECK(soaked.view().player.snuffed_turns > 0);
}

TEST_CASE("a steam vent hisses before it blows, again and again") {
    Scene scene{beside("geyser")};
    scene.move(west);
    int blows = 0;
    for (int turn = 0; turn < 30; ++turn) {
        const bool was_steaming = scene.is(next_cell, "steam");
        const bool was_hissing = scene.is(next_cell, "hissingGeyser");
        scene.wait();
        if (scene.is(next_cell, "steam") && !was_steaming) {
            CHECK(was_hissing);
            ++blows;
        }
    }
    CHECK(blows == 2);
}

TEST_CASE("a gas vent fills the cells around it") {
    Stage stage = beside("gasVent");
    stage.lantern = "shuttered";
    Scene scene{stage};
    scene.wait(25);
    CHECK(scene.is(next_cell + south, "marshGas"));
    CHECK(scene.is(next_cell, "gasVent"));
}

TEST_CASE("a water butt douses a lamp, and a rime crystal freezes a pool") {
    Scene butt{
        Stage{.rows = {"#######", "#@U.l.#", "#######"}, .legend = {{'U', "waterButt"}, {'l', "lamp"}}}};
    butt.move(east);
    CHECK(butt.is(butt.place('l'), "coldLamp"));

    Scene crystal{Stage{.rows = {"#######", "#@Cww.#", "#######"},
                        .legend = {{'C', "rimeCrystal"}, {'w', "deepWater"}}}};
    crystal.move(east, 5);
    CHECK(crystal.is(crystal.place('w'), "ice"));
    CHECK(crystal.view().player.lantern == crystal.pack().laws.lantern->starts);
}

TEST_CASE("each trap does what it looks like") {
    for (const auto& [trap, status] : std::map<std::string, std::string>{{"firePlate", "burning"},
                                                                         {"fumePlate", "poisoned"},
                                                                         {"puffballs", "confused"},
                                                                         {"ink", "dazzled"}}) {
        CAPTURE(trap);
        Scene scene{beside(trap)};
        scene.move(east);
        scene.wait();
        CHECK(scene.has(scene.player(), status));
    }
    Scene chute{beside("returnsChute")};
    chute.move(east);
    CHECK(steps_between(chute.player().position, next_cell) > 1);
}

}  // namespace
}  // namespace wickdelve
