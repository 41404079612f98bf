#include "loading/load.hpp"
#include "rules/floors/generate.hpp"
#include "scene/scene.hpp"
#include "scene/steady_pack.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("a step in each of the eight directions takes one turn") {
    for (const Point direction : eight_directions) {
        Scene scene{"...",
                    ".@.",
                    "..."};
        scene.move(direction);
        CHECK(scene.player().position == Point{1, 1} + direction);
        CHECK(scene.view().turn == 1);
    }
}

TEST_CASE("a diagonal may cut a corner") {
    Scene scene{"@#",
                "#."};
    scene.move(south_east);
    CHECK(scene.player().position == Point{1, 1});
}

TEST_CASE("walking into a wall or off the map costs nothing and changes nothing") {
    Scene scene{"@#r"};
    const View before = scene.view();
    for (const Point direction : {east, west, north, Point{0, 0}, Point{2, 0}}) {
        CHECK_FALSE(scene.game().act(command::Move{direction}));
    }
    CHECK(scene.view() == before);
}

TEST_CASE("a run starts with 30 health") {
    CHECK(Game::begin(steady_pack(), {.seed = 5}).view().player.health == 30);
}

TEST_CASE("nothing leaves the dead state") {
    Scene scene{{.rows = {"@r"}, .health = 1}};
    scene.wait();
    CHECK(scene.view().outcome == RunState::dead);
    CHECK(scene.view().cause == "killed by a rat");
    CHECK(legal_commands(scene.view()).empty());
    CHECK_FALSE(scene.game().act(command::Wait{}));
}

TEST_CASE("using the goal wins, and nothing leaves the won state") {
    Scene scene{{.rows = {"@H"}, .legend = {{'H', "hearth"}}, .depth = 12}};
    CHECK_FALSE(scene.game().act(command::Descend{}));
    scene.move(east);
    scene.act(command::Descend{});
    CHECK(scene.view().outcome == RunState::won);
    CHECK_FALSE(scene.game().act(command::Move{west}));
}

TEST_CASE("the stairs lead to the floor that the seed gives, whatever came before") {
    Scene scene{{.rows = {"@>"}, .seed = 9}};
    scene.wait(3);
    scene.move(east);
    scene.act(command::Descend{});
    CHECK(scene.view().depth == 2);
    CHECK(scene.world().floor.tiles == generate_floor(scene.pack(), 9, 2).tiles);
}

TEST_CASE("nothing carries out of the prologue") {
    Scene scene{{.rows = {"@k>"}, .legend = {{'k', "key"}}, .calling = "warden", .health = 5, .depth = 0}};
    const int oil = scene.view().player.oil;
    scene.move(east, 2);
    scene.act(command::Descend{});
    CHECK(scene.slot_of("key") == -1);
    CHECK(scene.wounds(scene.player()) == 0);
    CHECK(scene.view().player.oil == oil);
}

TEST_CASE("waiting heals nothing") {
    Scene scene{{.rows = {"@."}, .health = 10}};
    scene.wait(50);
    CHECK(scene.player().health == 10);
}

TEST_CASE("a slow monster acts every other turn, and a fast one moves twice but strikes once") {
    Scene slow{"@........W"};
    slow.wait(4);
    CHECK(slow.actor('W').position.x == 7);

    Scene fast{"@........d"};
    fast.wait(2);
    CHECK(fast.actor('d').position.x == 5);
    fast.wait(2);
    fast.wait();
    CHECK(fast.wounds(fast.player()) <= fast.pack()[fast.actor('d').kind].attack.damage.most);
}

TEST_CASE("wading gives the world two turns, and haste gives it one for two steps") {
    Scene wading{{.rows = {"~@.......s"}, .legend = {{'s', "slime"}}}};
    wading.move(west);
    CHECK(wading.actor('s').position.x == 7);

    Scene hasted{{.rows = {"....@........s"}, .legend = {{'s', "slime"}}, .items = {"haste"}}};
    hasted.use("haste");
    hasted.move(west, 4);
    CHECK(hasted.actor('s').position.x == 13 - 3);
}

TEST_CASE("a fall lands on the next floor, hurt but alive") {
    Scene scene{{.rows = {"@_"}, .health = 3}};
    scene.move(east);
    CHECK(scene.view().depth == 2);
    CHECK(scene.player().health == 1);
}

TEST_CASE("on a guardian's floor a fall leads back to the start") {
    for (const int depth : {3, 6, 9, 12}) {
        Scene scene{{.rows = {"@.._"}, .depth = depth}};
        scene.move(east, 3);
        CHECK(scene.view().depth == depth);
        CHECK(scene.player().position == scene.place('@'));
        CHECK(scene.wounds(scene.player()) > 0);
    }
}

TEST_CASE("a game that keeps its floors finds them as they were left") {
    Scene scene{{.rows = {"@>"}, .items = {"axe"}, .mod = R"({"keepsFloors": true})"}};
    scene.act(command::Drop{0});
    scene.move(east);
    scene.act(command::Descend{});
    scene.edit([&](World& world) {
        world.floor.tiles[world.player.position].ground = scene.pack().terrain.find("stairs");
        world.floor.exits = {{world.player.position, 1, Point{1, 0}}};
    });
    scene.act(command::Descend{});
    CHECK(scene.view().depth == 1);
    CHECK(scene.player().position == Point{1, 0});
    CHECK(scene.view().item_at({0, 0}) != nullptr);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
