#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("bright light wakes a sleeper, and noticing takes its turn") {
    Scene scene{{.rows = {"@j"}, .legend = {{'j', "slime asleep"}}, .lantern = "bright"}};
    scene.wait();
    CHECK(scene.view().monsters[0].is_noticing);
    CHECK(scene.wounds(scene.player()) == 0);
    scene.wait();
    CHECK(scene.wounds(scene.player()) > 0);
}

TEST_CASE("in the dark a sleeper can be walked up to, and takes triple damage") {
    Scene scene{{.rows = {"@..&"}, .legend = {{'&', "dummy asleep"}}, .items = {"axe"}, .lantern = "shuttered"}};
    scene.move(east, 2);
    CHECK(scene.actor('&').mind == Mind::asleep);
    scene.move(east);
    const int wounds = scene.wounds(scene.actor('&'));
    CHECK(wounds >= 3 * scene.view().player.attack->damage.least);
    CHECK(wounds % 3 == 0);
    CHECK(scene.actor('&').mind == Mind::hunting);
}

TEST_CASE("a low flame is seen from further than it lights, and a shuttered one is not") {
    const auto mind_after = [](const char* lantern) {
        Scene scene{{.rows = {"@........&"}, .legend = {{'&', "dummy wandering"}}, .lantern = lantern}};
        CHECK(scene.view().monsters.empty());
        scene.wait();
        return scene.actor('&').mind;
    };
    CHECK(mind_after("low") == Mind::hunting);
    CHECK(mind_after("shuttered") == Mind::wandering);
}

TEST_CASE("a hunter takes the real path to the last known place, searches, and gives up") {
    Scene scene{{.rows = {"@#j",
                          ".#.",
                          "..."}, .legend = {{'j', "slime"}}, .lantern = "shuttered"}};
    scene.wait();
    CHECK(scene.actor('j').mind == Mind::searching);
    scene.wait(2);
    CHECK(scene.actor('j').position == Point{0, 1});

    Scene walled{{.rows = {"@#..j"}, .legend = {{'j', "slime"}}}};
    walled.wait(walled.pack().laws.search_turns + 1);
    CHECK(walled.actor('j').mind == Mind::wandering);
}

TEST_CASE("gravel, water and armour are loud, and moss is silent") {
    const auto wakes = [](const char* ground, std::vector<std::string> items) {
        Scene scene{{.rows = {"@x.j"}, .legend = {{'x', ground}, {'j', "slime asleep"}}, .items = std::move(items)}};
        scene.move(east);
        return scene.actor('j').mind != Mind::asleep;
    };
    CHECK(wakes("gravel", {}));
    CHECK(wakes("shallowWater", {}));
    CHECK(wakes("floor", {"plate"}));
    CHECK_FALSE(wakes("floor", {}));
    CHECK_FALSE(wakes("moss", {"plate"}));
}

TEST_CASE("shuttered steps are softer, but not after a look round") {
    const auto is_heard = [](std::initializer_list<const char*> settings) {
        Scene scene{{.rows = {"@x....j"}, .legend = {{'x', "gravel"}, {'j', "listener asleep"}}, .lantern = "shuttered",
                     .mod = R"({"sleepDepth": 5})"}};
        for (const char* setting : settings) {
            scene.set_lantern(setting);
        }
        scene.move(east);
        return scene.actor('j').mind != Mind::asleep;
    };
    CHECK_FALSE(is_heard({}));
    CHECK(is_heard({"low"}));
    CHECK(is_heard({"low", "shuttered"}));
}

TEST_CASE("in the dark, near monsters are heard unless they are hunting") {
    const auto shows = [](const char* row, const char* monster) {
        return !Scene{{.rows = {row}, .legend = {{'j', monster}}, .lantern = "shuttered"}}.view().monsters.empty();
    };
    CHECK(shows("@..j", "slime asleep"));
    CHECK(shows("@..j", "slime wandering"));
    CHECK_FALSE(shows("@..j", "slime hunting"));
    CHECK_FALSE(shows("@...j", "slime asleep"));
    CHECK_FALSE(shows("@#.j", "slime asleep"));
}

TEST_CASE("a hunter is lost by going dark and stepping aside") {
    const auto keeps_up = [](const char* lantern) {
        Scene scene{{.rows = {"..........@j"}, .items = {"leather"}, .lantern = lantern}};
        scene.move(west, 10);
        return scene.actor('j').mind == Mind::hunting;
    };
    CHECK(keeps_up("low"));
    CHECK_FALSE(keeps_up("shuttered"));
}

TEST_CASE("a monster that catches fire runs") {
    Scene scene{{.rows = {"@x......"}, .legend = {{'x', "pedant"}}}};
    scene.act(command::Flint{east});
    scene.wait();
    CHECK(scene.actor('x').mind == Mind::fleeing);
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("a monster that cannot catch fire does not run from it") {
    Scene wet{{.rows = {"@x......"}, .legend = {{'x', "pedant shallowWater"}}}};
    wet.wait();
    wet.act(command::Flint{east});
    CHECK(wet.actor('x').mind == Mind::hunting);

    for (const Monster& kind : wet.pack().monsters.entries) {
        if (std::ranges::contains(kind.traits.immune, wet.pack().statuses.find("burning"))) {
            CAPTURE(kind.id);
            CHECK(std::ranges::contains(kind.tags, wet.pack().tags.find("fireproof")));
        }
    }
}

TEST_CASE("noise travels along paths, not through walls") {
    Scene scene{{.rows = {"@:#j"}, .legend = {{'j', "slime asleep"}}, .lantern = "shuttered"}};
    scene.move(east);
    CHECK(scene.actor('j').mind == Mind::asleep);
}

TEST_CASE("a hound follows scent in the dark, and loses it at water") {
    const auto finds_player = [](const char* middle) {
        Scene scene{{.rows = {"@.....x..........."}, .legend = {{'x', middle}}, .lantern = "shuttered"}};
        scene.move(east, 16);
        scene.edit([&](World& world) {
            const MonsterId hound = scene.pack().monsters.find("hound");
            world.floor.monsters.push_back({.id = ActorId{++world.last_id}, .kind = hound, .health = 5, .mind = Mind::wandering});
        });
        scene.wait(11);
        return scene.wounds(scene.player()) > 0;
    };
    CHECK(finds_player("floor"));
    CHECK_FALSE(finds_player("shallowWater"));
}

TEST_CASE("a listener ignores light, and goes to a thrown noise") {
    Scene scene{{.rows = {"@.........",
                          "..........",
                          "L........."}, .legend = {{'L', "listener asleep"}}, .items = {"stone"}, .lantern = "bright"}};
    scene.wait(3);
    CHECK(scene.actor('L').mind == Mind::asleep);
    scene.throw_at("stone", {6, 0});
    scene.wait(6);
    CHECK(scene.actor('L').position == Point{6, 0});
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("a monster that cannot open doors waits behind one") {
    Scene scene{"@+r"};
    scene.wait(5);
    CHECK(scene.is({1, 0}, "door"));
    Scene other{"@+j"};
    other.wait();
    CHECK(other.is({1, 0}, "openDoor"));
}

TEST_CASE("a cornered monster that is fleeing fights") {
    Scene scene{{.rows = {"@j"}, .legend = {{'j', "slime fleeing"}}}};
    scene.wait();
    CHECK(scene.wounds(scene.player()) > 0);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
