#include "mechanics/damage.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
int best_blow(const Scene& scene) {
    return blow_range(scene.pack(), scene.view().player, scene.view().monsters.at(0)).most;
}

TEST_CASE("guardians catch the edge of a chasm") {
    for (const char* guardian : {"cellarer", "weirWife", "registrar", "snuffer"}) {
        Scene scene{{.rows = {"@x__"}, .legend = {{'x', guardian}}, .calling = "warden"}};
        scene.act(command::UseSkill{Point{1, 0}});
        CHECK(scene.is_alive('x'));
    }
}

TEST_CASE("the Cellarer oils the player and then throws fire, but his own trail burns back to him") {
    Scene scene{"@....C"};
    scene.wait();
    CHECK(scene.view().monsters.at(0).threat.value().cells == std::vector{scene.player().position});
    scene.wait(3);
    CHECK(scene.said("hurls the cask"));
    CHECK(scene.has(scene.player(), "burning"));

    Scene trail{{.rows = {"@.........C"}, .items = {"emberCharm"}}};
    trail.wait(2);
    CHECK(trail.is({10, 0}, "oilSlick"));
    trail.edit([&](World& world) { world.floor.tiles[{10, 0}].cover = trail.pack().terrain.find("flames"); });
    trail.wait(5);
    CHECK(trail.wounds(trail.actor('C')) > 0);
}

TEST_CASE("the Weir Wife is blind, and is armoured and heals only in water") {
    Scene water{{.rows = {"@.N"}, .legend = {{'N', "weirWife deepWater asleep"}}, .items = {"axe"}, .lantern = "bright"}};
    Scene land{{.rows = {"@.N"}, .legend = {{'N', "weirWife asleep"}}, .items = {"axe"}, .lantern = "bright"}};
    for (Scene* scene : {&water, &land}) {
        scene->edit([](World& world) { world.floor.monsters[0].health = 10; });
        scene->wait(3);
        CHECK(scene->actor('N').mind == Mind::asleep);
    }
    CHECK(water.actor('N').health == 13);
    CHECK(land.actor('N').health == 10);
    CHECK(best_blow(water) < best_blow(land));
}

TEST_CASE("the Registrar stamps a player who hugs the walls, and burns well") {
    Scene wall{{.rows = {"#@..Q"}, .items = {"emberCharm"}}};
    wall.wait();
    CHECK(wall.said("great stamp"));
    wall.use("emberCharm", Point{4, 0});
    CHECK(wall.has(wall.actor('Q'), "burning"));

    Scene open{".....",
               ".@..Q",
               "....."};
    open.wait(2);
    CHECK_FALSE(open.said("great stamp"));
    CHECK(open.said("paperwork"));
}

TEST_CASE("the Snuffer can hardly be hurt unlit, puts out lamps, and seals the Hearth") {
    const Scene lit{{.rows = {"@Z"}, .items = {"axe"}}};
    const Scene dark{{.rows = {"@Z"}, .items = {"axe"}, .lantern = "shuttered"}};
    CHECK(best_blow(dark) == 1);
    CHECK(best_blow(lit) > 4);

    Scene lamps{{.rows = {"@#Z...l"}, .legend = {{'l', "lamp"}}}};
    lamps.wait(5);
    CHECK(lamps.is({6, 0}, "coldLamp"));

    Scene hearth{{.rows = {"@H..Z"}, .legend = {{'H', "hearth"}}, .calling = "lamplighter", .depth = 12}};
    hearth.move(east);
    CHECK(hearth.game().act(command::Descend{}).error() == "Not while the Snuffer can stop you.");
    hearth.act(command::UseSkill{});
    hearth.act(command::Descend{});
    CHECK(hearth.view().outcome == RunState::won);
}

TEST_CASE("the Snuffer shows itself when it seals the Hearth from the dark, and no chasm keeps it off") {
    Scene scene{{.rows = {"@H.___.Z"}, .legend = {{'H', "hearth"}, {'_', "chasm"}}, .lantern = "shuttered", .depth = 12}};
    CHECK(scene.view().monsters.empty());
    scene.move(east);
    CHECK(scene.view().monsters.size() == 1);
    scene.wait(6);
    CHECK(scene.actor('Z').position.x < 6);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
