#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("flee: a badly hurt mudlark runs") {
    Scene scene{"@u......"};
    scene.edit([](World& world) { world.floor.monsters[0].health = 1; });
    scene.wait(2);
    CHECK(scene.actor('u').mind == Mind::fleeing);
    CHECK(scene.actor('u').position.x == 3);
}

TEST_CASE("swarm: one rat rouses the rest, and the last one runs") {
    Scene scene{{.rows = {"@1#2"}, .legend = {{'1', "rat asleep"}, {'2', "rat asleep"}}, .lantern = "bright"}};
    scene.wait();
    CHECK(scene.actor('2').mind != Mind::asleep);

    Scene pair{{.rows = {"1@2....."}, .legend = {{'1', "rat"}, {'2', "rat"}}, .items = {"maul"}}};
    pair.wait();
    pair.move(west);
    CHECK(pair.actor('2').mind == Mind::fleeing);
}

TEST_CASE("flank: a rat goes the long way round when its friend blocks the corridor") {
    Scene scene{{.rows = {".@12.",
                          ".###.",
                          "....."}, .legend = {{'1', "rat"}, {'2', "rat"}}}};
    scene.wait(6);
    CHECK(scene.actor('2').position.x == 0);
}

TEST_CASE("lurk: a silverfish waits outside a corridor") {
    Scene scene{{.rows = {"###.....",
                          ".@.....f",
                          "###....."}, .legend = {{'f', "silverfish"}}}};
    scene.wait(6);
    CHECK(scene.wounds(scene.player()) == 0);
    scene.move(east, 2);
    CHECK(scene.wounds(scene.player()) > 0);
}

TEST_CASE("hitAndRun: a thief steals oil and runs, and drops it when caught") {
    Scene scene{{.rows = {"@t..."}, .items = {"maul"}, .lantern = "shuttered"}};
    const int oil = scene.view().player.oil;
    scene.wait();
    CHECK(scene.view().player.oil < oil);
    CHECK(scene.actor('t').mind == Mind::fleeing);
    scene.edit([](World& world) { world.floor.monsters[0].health = 1; });
    while (scene.player().position.x < 4) {
        scene.move(east);
    }
    CHECK(scene.view().player.oil == oil);
}

TEST_CASE("keepAway: a binder backs off, but can be caught") {
    Scene scene{"@n.........."};
    scene.wait();
    CHECK(scene.actor('n').position.x == 2);
    scene.move(east);
    CHECK(scene.actor('n').position.x == 2);
}

TEST_CASE("seekLight: a moth smothers the lantern, unless there is a brighter light") {
    Scene scene{"@..m"};
    scene.wait(3);
    CHECK(scene.view().player.snuffed_turns > 0);
    CHECK_FALSE(scene.game().act(command::SetLantern{scene.pack().settings.find("low")}));

    Scene lured{{.rows = {"@..m....*"}, .legend = {{'*', "litBrazier"}}}};
    lured.wait(5);
    CHECK(lured.actor('m').position.x == 8);
}

TEST_CASE("shunLight: a bat stays out of the lantern's reach, and bites in the dark") {
    Scene scene{"@.....v"};
    scene.wait(6);
    CHECK(scene.actor('v').position.x == 4);
    scene.set_lantern("shuttered");
    scene.wait(3);
    CHECK(scene.wounds(scene.player()) > 0);
}

TEST_CASE("freezeInLight: a mourner moves only while unlit") {
    Scene scene{{.rows = {"@.....M"}, .lantern = "bright"}};
    scene.wait(3);
    CHECK(scene.actor('M').position.x == 6);
    scene.set_lantern("low");
    scene.wait(3);
    CHECK(scene.actor('M').position.x == 3);
}

TEST_CASE("raiseAlarm: a bellringer wakes the floor unless it is stopped") {
    const Stage stage{.rows = {"@b..............j"}, .legend = {{'j', "slime asleep"}}, .items = {"maul"}};
    Scene scene{stage};
    scene.wait(3);
    CHECK(scene.actor('j').mind == Mind::asleep);
    scene.wait(2);
    CHECK(scene.said("alarm rings"));
    CHECK(scene.actor('j').mind != Mind::asleep);
}

TEST_CASE("ambush: an angler is a lamp, and a false flask is oil, until the player is near") {
    Scene scene{{.rows = {"@....A"}, .legend = {{'A', "angler wandering"}}}};
    CHECK(scene.view().monsters.empty());
    CHECK(scene.view().cells[{5, 0}].tile.ground == scene.pack().terrain.find("lamp"));
    scene.move(east, 3);
    CHECK(scene.view().monsters.size() == 1);
    CHECK(scene.wounds(scene.player()) == 0);

    Scene flask{{.rows = {"@..c"}, .legend = {{'c', "falseFlask wandering"}}}};
    CHECK(flask.view().item_at({3, 0}) != nullptr);
    flask.move(east, 2);
    CHECK(flask.view().item_at({3, 0}) == nullptr);
}

TEST_CASE("guard: a toad keeps to its post") {
    Scene scene{"@............T"};
    scene.wait(10);
    CHECK(scene.actor('T').position.x == 11);
}

TEST_CASE("escort: a binder keeps beside a clerk") {
    Scene scene{{.rows = {"@#q......n"}, .legend = {{'q', "scrivener asleep"}, {'n', "binder wandering"}}}};
    scene.wait(8);
    CHECK(scene.actor('n').position.x == 3);
}

TEST_CASE("erratic: a sot takes longer than the straight way") {
    Scene scene{"@..............p"};
    scene.wait(12);
    CHECK(scene.actor('p').position.x > 3);
}

TEST_CASE("tend: a sawyer cuts a bridge, and a bookworm eats its way to being a pedant") {
    Scene scene{{.rows = {"@#x..=."}, .legend = {{'x', "sawyer wandering"}}}};
    scene.wait(4);
    CHECK(scene.is({5, 0}, "chasm"));

    Scene worm{{.rows = {"@#k%%%%%%%%%%%%%%%%%%%%"}, .legend = {{'k', "bookworm wandering"}, {'%', "shelves"}}}};
    worm.wait(40);
    CHECK(worm.is({3, 0}, "floor"));
    CHECK(worm.count("pedant") == 1);
}

TEST_CASE("cast: an arbalist marks its line a turn ahead, which shows where it stands") {
    Scene scene{"@......a",
                "........"};
    CHECK(scene.view().monsters.empty());
    scene.wait();
    REQUIRE(scene.view().monsters.size() == 1);
    const Threat threat = scene.view().monsters[0].threat.value();
    CHECK(std::ranges::contains(threat.cells, Point{0, 0}));

    SECTION("standing still is hit") {
        scene.wait();
        CHECK(scene.wounds(scene.player()) >= threat.damage.least);
        CHECK(scene.wounds(scene.player()) <= threat.damage.most);
    }
    SECTION("stepping aside is not") {
        scene.move(south);
        CHECK(scene.wounds(scene.player()) == 0);
    }
    SECTION("a monster that is on the line takes it") {
        scene.edit([&](World& world) {
            const MonsterId kind = scene.pack().monsters.find("waxGolem");
            world.floor.monsters.push_back({.id = ActorId{++world.last_id}, .kind = kind, .position = {5, 0}, .health = 10});
        });
        scene.wait();
        CHECK(scene.wounds(scene.player()) == 0);
        CHECK(scene.world().floor.monsters.back().health < 10);
    }
    SECTION("nothing shoots from a cell that the player has no line to") {
        scene.edit([&](World& world) { world.floor.tiles[{3, 0}].air = scene.pack().terrain.find("smoke"); });
        scene.wait();
        CHECK(scene.wounds(scene.player()) == 0);
    }
}

TEST_CASE("cast: an arbalist aims only at what is lit") {
    Scene scene{{.rows = {"@......a"}, .lantern = "shuttered"}};
    scene.wait(2);
    CHECK_FALSE(scene.said("takes aim"));
}

TEST_CASE("cast: a slowed player still gets a turn to dodge") {
    Scene scene{"~......a",
                "@......."};
    scene.move(north);
    CHECK(scene.actor('a').wind_up);
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("cast: a binder heals an ally, and an eel drags the player into the water") {
    Scene scene{"@..&.n"};
    scene.edit([](World& world) { world.floor.monsters[0].health = 10; });
    scene.wait(2);
    CHECK(scene.actor('&').health > 10);

    Scene lake{{.rows = {"@wwe"}, .legend = {{'w', "deepWater"}, {'e', "eel deepWater"}}}};
    lake.wait(2);
    CHECK(lake.is(lake.player().position, "deepWater"));
}

TEST_CASE("charge: a ram that misses stuns itself on the wall") {
    Scene scene{"#######",
                "#R..@.#",
                "#.....#",
                "#######"};
    scene.wait();
    scene.move(south);
    CHECK(scene.actor('R').position == Point{5, 1});
    CHECK(scene.has(scene.actor('R'), "stunned"));
}

TEST_CASE("charge: a ram that hits pushes, and one that misses by a chasm falls") {
    Scene scene{"R..@..."};
    scene.wait(2);
    CHECK(scene.player().position.x == 5);

    Scene edge{"R..@._",
               "......"};
    edge.wait();
    edge.move(south);
    CHECK_FALSE(edge.is_alive('R'));
}
// clang-format on

}  // namespace
}  // namespace wickdelve
