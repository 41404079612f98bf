#include <set>

#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("damage: an area spares what a wall shelters") {
    Scene scene{{.rows = {"@...1#2"}, .legend = {{'1', "dummy"}, {'2', "dummy"}}, .items = {"frostFlask"}}};
    scene.throw_at("frostFlask", {4, 0});
    CHECK(scene.wounds(scene.actor('1')) > 0);
    CHECK(scene.wounds(scene.actor('2')) == 0);
}

TEST_CASE("heal and cure: a flask of healing mends, but not past full") {
    Scene scene{{.rows = {"@."}, .items = {"healing"}, .health = 28}};
    scene.edit([&](World& world) { world.player.statuses = {{scene.pack().statuses.find("poisoned"), 9}}; });
    scene.use("healing");
    CHECK(scene.player().health == 30);
    CHECK(scene.player().statuses.empty());
    CHECK(scene.slot_of("healing") == -1);
}

TEST_CASE("status: a web holds for its turns, and then lets go") {
    Scene scene{{.rows = {"@x."}, .legend = {{'x', "web"}}}};
    scene.move(east, 3);
    CHECK(scene.player().position.x == 1);
    scene.move(east);
    CHECK(scene.player().position.x == 2);
}

TEST_CASE("status: spores confuse, so that steps go astray") {
    Scene scene{{.rows = {"............",
                          "............",
                          "............",
                          "............",
                          "............",
                          "@...........",
                          "............",
                          "............",
                          "............",
                          "............",
                          "............"}, .items = {"sporeFlask"}}};
    scene.use("sporeFlask");
    scene.move(east, 5);
    CHECK(scene.player().position != Point{5, 5});
}

TEST_CASE("status: floating crosses a chasm, until it wears off") {
    Scene scene{{.rows = {"@__"}, .items = {"thistledown"}}};
    scene.use("thistledown");
    scene.move(east, 2);
    CHECK(scene.view().depth == 1);
    scene.wait(scene.player().statuses[0].turns);
    CHECK(scene.view().depth == 2);
}

TEST_CASE("push: a shove slams into a wall, and drops into a chasm") {
    Scene scene{{.rows = {"_2@1.#"}, .legend = {{'1', "dummy"}, {'2', "dummy"}}, .calling = "warden"}};
    scene.act(command::UseSkill{Point{3, 0}});
    CHECK(scene.actor('1').position.x == 4);
    CHECK(scene.wounds(scene.actor('1')) > 0);
    scene.act(command::UseSkill{Point{1, 0}});
    CHECK_FALSE(scene.is_alive('2'));
}

TEST_CASE("teleport: away, blink, swap and fetch") {
    Scene away{{.rows = {"@..................."}, .items = {"elsewhere"}}};
    away.use("elsewhere");
    CHECK(away.player().position.x > 9);

    Scene blink{{.rows = {"@___."}, .items = {"fleaCharm"}}};
    blink.use("fleaCharm", Point{4, 0});
    CHECK(blink.player().position.x == 4);

    Scene swap{{.rows = {"@...&"}, .calling = "prowler"}};
    swap.act(command::UseSkill{Point{4, 0}});
    CHECK(swap.player().position.x == 4);
    CHECK(swap.actor('&').position.x == 0);

    Scene fetch{"@....T"};
    fetch.wait(2);
    CHECK(fetch.player().position.x == 4);
}

TEST_CASE("terrain: planks bridge a gap, and nothing is built over stairs or a creature") {
    Scene scene{{.rows = {"@__."}, .items = {"plank"}}};
    scene.use("plank", Point{3, 0});
    CHECK(scene.is({2, 0}, "bridge"));
    CHECK(scene.is({3, 0}, "floor"));

    Scene wall{{.rows = {"@..>.&"}, .items = {"glazier"}}};
    wall.use("glazier", Point{4, 0});
    CHECK(wall.is({4, 0}, "iceWall"));
    CHECK(wall.is({3, 0}, "stairs"));
    CHECK(wall.is({5, 0}, "floor"));
    wall.wait(20);
    CHECK(wall.is({4, 0}, "floor"));
}

TEST_CASE("clear: bellows blow gas away") {
    Scene scene{{.rows = {"@gg"}, .legend = {{'g', "marshGas"}}, .items = {"handBellows"}}};
    scene.use("handBellows", Point{2, 0});
    CHECK_FALSE(scene.is({2, 0}, "marshGas"));
}

TEST_CASE("light: the Lamplighter's flare shows the room and blinds it, for a while") {
    Scene scene{{.rows = {"@..&....."}, .calling = "lamplighter", .lantern = "shuttered"}};
    scene.act(command::UseSkill{});
    CHECK(scene.view().sees({8, 0}));
    CHECK(scene.has(scene.actor('&'), "dazzled"));
    scene.wait(4);
    CHECK_FALSE(scene.view().sees({8, 0}));
}

TEST_CASE("noise: a proclamation wakes what is far off") {
    Scene scene{{.rows = {"@...........j"}, .legend = {{'j', "slime asleep"}}, .items = {"proclamation"}}};
    scene.use("proclamation");
    CHECK(scene.actor('j').mind != Mind::asleep);
}

TEST_CASE("summon: a spawn sac makes leeches, up to its limit") {
    Scene scene{"@__..O..",
                "###....."};
    scene.wait(60);
    CHECK(scene.count("leech") == 6);
}

TEST_CASE("split: a slime splits when cut, and not when clubbed or burnt") {
    const auto slimes_after = [](const char* weapon) {
        Scene scene{{.rows = {"@j.."}, .items = {weapon}}};
        scene.move(east);
        return scene.count("slime");
    };
    CHECK(slimes_after("dagger") == 2);
    CHECK(slimes_after("cosh") == 1);
    Scene burnt{{.rows = {"@..j."}, .items = {"emberCharm"}}};
    burnt.use("emberCharm", Point{3, 0});
    CHECK(burnt.wounds(burnt.actor('j')) > 0);
    CHECK(burnt.count("slime") == 1);
}

TEST_CASE("vanish: a wet leaf is gone, and is no kill") {
    Scene scene{{.rows = {"@....y"}, .items = {"wellWater"}}};
    scene.throw_at("wellWater", {5, 0});
    CHECK_FALSE(scene.is_alive('y'));
    CHECK(scene.view().kills == 0);
}

TEST_CASE("sway: minutes put monsters to sleep even in bright light, but not guardians") {
    Scene scene{{.rows = {"C..@..j"}, .items = {"minutes"}, .lantern = "bright"}};
    scene.use("minutes");
    scene.wait();
    CHECK(scene.actor('j').mind == Mind::asleep);
    CHECK(scene.actor('C').mind == Mind::hunting);
}

TEST_CASE("reveal: scrolls show the map, its items and its monsters") {
    Scene scene{{.rows = {"@#.kj"}, .legend = {{'k', "key"}, {'j', "slime asleep"}}, .items = {"survey", "census"}}};
    scene.use("survey");
    CHECK(scene.view().cells[{2, 0}].knowledge == Knowledge::remembered);
    CHECK(scene.view().item_at({3, 0}) != nullptr);
    CHECK(scene.view().monsters.empty());
    scene.use("census");
    REQUIRE(scene.view().monsters.size() == 1);
    CHECK_FALSE(scene.view().monsters[0].is_in_line);
}

TEST_CASE("oil and dread: a tithe trades one for the other") {
    Scene scene{{.rows = {"@.........."}, .items = {"tithe"}}};
    const int oil = scene.view().player.oil;
    scene.use("tithe");
    CHECK(scene.view().player.oil > oil);
    CHECK(scene.count("shade") == 1);
}

TEST_CASE("recharge: a spent charm is refused until it is refilled") {
    Scene scene{{.rows = {"@..."}, .items = {"sextonsSpade", "secondWind"}}};
    scene.use("sextonsSpade", Point{2, 0});
    CHECK_FALSE(scene.game().act(command::Use{0, Point{3, 0}}));
    scene.use("secondWind");
    CHECK(scene.view().player.inventory[0].charges == 1);
}

TEST_CASE("identify: unknown things are named by use, or by a scroll") {
    Scene scene{{.rows = {"@hhm"}, .legend = {{'h', "haste"}, {'m', "mortar"}}, .items = {"inventory"}}};
    scene.move(east, 3);
    const std::vector<ItemView>& held = scene.view().player.inventory;
    CHECK_FALSE(held[1].kind);
    CHECK(name_of(scene.pack(), held[1]) != "flask of haste");
    scene.use("haste");
    CHECK(name_of(scene.pack(), held[1]) == "flask of haste");
    CHECK_FALSE(held[2].kind);
    scene.use("inventory");
    CHECK(held[1].kind == scene.pack().items.find("mortar"));
}

TEST_CASE("flasks look different from run to run") {
    std::set<int> looks;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        looks.insert(Scene{{.rows = {"@h"}, .legend = {{'h', "haste"}}, .seed = seed}}.view().items[0].item.look);
    }
    CHECK(looks.size() > 1);
}

TEST_CASE("item: a sapper leaves a petard") {
    Scene scene{{.rows = {"@g"}, .items = {"maul"}}};
    scene.edit([](World& world) { world.floor.monsters[0].health = 1; });
    scene.move(east);
    REQUIRE(scene.view().item_at({1, 0}) != nullptr);
    CHECK(scene.view().item_at({1, 0})->item.kind == scene.pack().items.find("petard"));
}

TEST_CASE("say: bumping a cask spills it, and says so") {
    Scene scene{{.rows = {"@0."}, .legend = {{'0', "cask"}}}};
    scene.move(east);
    CHECK(scene.said("staves in"));
    CHECK(scene.is({2, 0}, "oilSlick"));
}
// clang-format on

}  // namespace
}  // namespace wickdelve
