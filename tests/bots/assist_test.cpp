#include <catch2/matchers/catch_matchers_string.hpp>

#include "assist/assist.hpp"
#include "scene/scene.hpp"

using namespace wickdelve;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Follows the advice until there is none, and gives the reason.
std::string follow(Scene& scene, const std::function<Advice(const View&)>& assist) {
    for (int step = 0; step < 300; ++step) {
        const Advice advice = assist(scene.view());
        if (!advice) {
            return advice.error();
        }
        scene.act(*advice);
    }
    FAIL("the walk did not end");
    return {};
}

std::string walk_to(Scene& scene, Point goal) {
    return follow(scene, [&](const View& view) { return travel_to(view, goal); });
}

void remember_everything(Scene& scene) {
    scene.edit([](World& world) { world.floor.memory = world.floor.tiles; });
}

bool has_seen(const Scene& scene, Point at) {
    return scene.view().cells[at].knowledge != Knowledge::unknown;
}

}  // namespace

TEST_CASE("explore sees both ends of a corridor from exactly half way") {
    for (const std::string lantern : {"shuttered", "low", "bright"}) {
        Scene scene{Stage{.rows = {"#####################",  //
                                   "#.........@.........#",  //
                                   "#####################"},
                          .lantern = lantern}};
        CHECK(follow(scene, explore) == "Nothing is left to explore.");
        CHECK(has_seen(scene, {0, 1}));
        CHECK(has_seen(scene, {20, 1}));
    }
}

TEST_CASE("explore gathers loot, but not from a web") {
    Scene scene{Stage{.rows = {"#######",  //
                               "#a.@.b#",  //
                               "#######"},
                      .legend = {{'a', "dart"}, {'b', "stone web"}}}};
    follow(scene, explore);
    REQUIRE(scene.view().items.size() == 1);
    CHECK(scene.view().items[0].position == scene.place('b'));
    CHECK(scene.is(scene.place('b'), "web"));
}

TEST_CASE("explore leaves loot that there is no room for") {
    Scene scene{Stage{.rows = {"#######",  //
                               "#a.@.b#",  //
                               "#######"},
                      .legend = {{'a', "dart"}, {'b', "oil"}}}};
    scene.edit([&](World& world) {
        world.hero.inventory.resize(12, Stack{scene.pack().items.find("spear")});
        world.hero.lantern.oil = scene.pack().laws.lantern->capacity - 5;
    });
    CHECK(follow(scene, explore) == "Nothing is left to explore.");
    CHECK(scene.view().turn == 0);
}

TEST_CASE("explore names a threat and refuses") {
    const Scene scene{Stage{.rows = {"############",  //
                                     "#r..@......#",  //
                                     "############"},
                            .legend = {{'r', "rat"}}}};
    CHECK(explore(scene.view()).error() == "Not with a rat in view.");
}

TEST_CASE("explore walks away from a sleeper, but not up to one") {
    Scene away{Stage{.rows = {"##############",  //
                              "#r.@.........#",  //
                              "##############"},
                     .legend = {{'r', "bookworm asleep"}}}};
    CHECK(explore(away.view()).has_value());

    const Scene past{Stage{.rows = {"##############",  //
                                    "#@..r........#",  //
                                    "##############"},
                           .legend = {{'r', "rat asleep"}}}};
    CHECK(explore(past.view()).error() == "The way on leads close by a rat.");
}

TEST_CASE("a monster across a chasm stops exploring only if it can fly or shoot") {
    const auto is_threat = [](const std::string& monster) {
        Scene scene{Stage{.rows = {"#######",  //
                                   "#m_.@.#",  //
                                   "#######"},
                          .legend = {{'m', monster}, {'_', "chasm"}}}};
        remember_everything(scene);
        REQUIRE(scene.view().monsters.size() == 1);
        return nearest_threat(scene.view()) != nullptr;
    };
    CHECK_FALSE(is_threat("hound"));
    CHECK(is_threat("moth"));
    CHECK(is_threat("arbalist"));
}

TEST_CASE("explore says when the way on is through gas, and goes through it in the dark") {
    Scene scene{Stage{.rows = {"##############",  //
                               "#@..gggg.....#",  //
                               "##############"},
                      .legend = {{'g', "marshGas"}}}};
    CHECK_THAT(follow(scene, explore), ContainsSubstring("marsh gas, which your lantern would ignite"));
    scene.set_lantern("shuttered");
    CHECK(follow(scene, explore) == "Nothing is left to explore.");
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("explore does not swim, though travel will when there is no dry way") {
    Scene scene{Stage{.rows = {"##############",  //
                               "#@.wwwww.....#",  //
                               "##############"},
                      .legend = {{'w', "deepWater"}}}};
    CHECK_THAT(follow(scene, explore), ContainsSubstring("deep water"));
    remember_everything(scene);
    CHECK(walk_to(scene, {10, 1}) == "You are there.");
}

TEST_CASE("travel goes round a chasm, and stops beside one") {
    Scene scene{Stage{.rows = {"#######",  //
                               "#@___x#",  //
                               "#.____#",  //
                               "#.....#",  //
                               "#######"},
                      .legend = {{'_', "chasm"}, {'x', "floor"}}}};
    remember_everything(scene);
    CHECK_THAT(walk_to(scene, scene.place('x')), ContainsSubstring("chasm"));
    CHECK(walk_to(scene, {5, 2}) == "You are as near as is safe.");
    CHECK(scene.player().position == Point{4, 3});
    CHECK(route_to(scene.view(), {-1, 99}).empty());
}

TEST_CASE("travel steps round a monster, and never strikes it") {
    Scene scene{Stage{.rows = {"#########",  //
                               "#.......#",  //
                               "#@..m..x#",  //
                               "#.......#",  //
                               "#########"},
                      .legend = {{'m', "dummy asleep"}, {'x', "floor"}},
                      .items = {"spear"}}};
    remember_everything(scene);
    CHECK(walk_to(scene, scene.place('x')) == "You are there.");
    CHECK(scene.wounds(scene.actor('m')) == 0);
}

TEST_CASE("the stairs are walked to once they are known, and then taken") {
    Scene scene{Stage{.rows = {"############",  //
                               "#@........s#",  //
                               "############"},
                      .legend = {{'s', "stairs"}}}};
    CHECK(take_stairs(scene.view()).error() == "You have not found the way down yet.");
    remember_everything(scene);
    for (int step = 0; step < 10; ++step) {
        scene.act(take_stairs(scene.view()).value());
    }
    CHECK(scene.view().depth == 2);
}

TEST_CASE("one key closes with a foe and kills it, whatever the weapon") {
    for (const std::string weapon : {"dagger", "spear", "rapier", "axe", "sling"}) {
        CAPTURE(weapon);
        Scene scene{Stage{.rows = {"########",  //
                                   "#@.....#",  //
                                   "#....m.#",  //
                                   "########"},
                          .legend = {{'m', "rat asleep"}},
                          .items = {weapon},
                          .lantern = "bright"}};
        CHECK(follow(scene, fight) == "No foe is in view.");
        CHECK(scene.view().kills == 1);
    }
}

TEST_CASE("fight strikes a sleeper that it would kill, and wakes no other, before it walks to a foe") {
    const auto step_beside = [](const char* sleeper) {
        const Scene scene{
            Stage{.rows = {"z@..r"}, .legend = {{'z', sleeper}, {'r', "rat"}}, .items = {"spear"}}};
        return std::get<command::Move>(fight(scene.view()).value()).dir;
    };
    CHECK(step_beside("rat asleep") == west);
    CHECK(step_beside("dummy asleep") == east);
}

TEST_CASE("fight strikes a threat that is in reach before it walks to a nearer one") {
    const Scene scene{Stage{
        .rows = {"..r", "@..", "...", "..R"}, .legend = {{'r', "rat"}, {'R', "rat"}}, .items = {"spear"}}};
    CHECK(std::get<command::Move>(fight(scene.view()).value()).dir == south + east);
}

TEST_CASE("fight steps to the end of a spear's reach, and not beside the foe") {
    Scene scene{
        Stage{.rows = {"@...", "..z.", "...."}, .legend = {{'z', "dummy asleep"}}, .items = {"spear"}}};
    scene.act(fight(scene.view()).value());
    CHECK(steps_between(scene.player().position, scene.place('z')) == 2);
    scene.act(fight(scene.view()).value());
    CHECK(scene.wounds(scene.actor('z')) > 0);
}

TEST_CASE("a far wanderer is no threat to a player in the dark") {
    const auto is_threat = [](const char* row, const char* lantern) {
        const Scene scene{Stage{.rows = {row}, .legend = {{'w', "wisp wandering"}}, .lantern = lantern}};
        REQUIRE(scene.view().monsters.size() == 1);
        return nearest_threat(scene.view()) != nullptr;
    };
    CHECK_FALSE(is_threat("@......w", "shuttered"));
    CHECK(is_threat("@...w", "shuttered"));
    CHECK(is_threat("@......w", "low"));
}

TEST_CASE("what the lantern keeps off is no threat, and is fought last") {
    const Scene lit{
        Stage{.rows = {"v....@.....r"}, .legend = {{'v', "bat"}, {'r', "rat asleep"}}, .lantern = "bright"}};
    View view = lit.view();
    REQUIRE(view.monsters.size() == 2);
    CHECK(nearest_threat(view) != nullptr);
    view.monsters.front().circumstances |= bit_of(Circumstance::in_dark);
    CHECK(nearest_threat(view) == nullptr);
    CHECK(std::get<command::Move>(fight(view).value()).dir == east);
}

TEST_CASE("a walk goes round oil") {
    const Scene scene{Stage{.rows = {"#######", "#@ooo.#", "#.ooo.#", "#.....#", "#######"},
                            .legend = {{'o', "oilSlick"}},
                            .lantern = "bright"}};
    const std::vector<Point> route = route_to(scene.view(), {5, 1});
    REQUIRE_FALSE(route.empty());
    CHECK(std::ranges::none_of(route, [&](Point at) { return scene.is(at, "oilSlick"); }));
}

TEST_CASE("landmarks are listed nearest first, and a patch once") {
    Scene scene{Stage{.rows = {"##########",  //
                               "#@d.ooo.s#",  //
                               "##########"},
                      .legend = {{'d', "dart"}, {'o', "oilSlick"}, {'s', "stairs"}}}};
    remember_everything(scene);
    const std::vector<Landmark> found = landmarks(scene.view());
    REQUIRE(found.size() == 3);
    CHECK(found[0].name == "dart");
    CHECK(found[1].position == Point{4, 1});
    CHECK(found[2].position == scene.place('s'));
}
