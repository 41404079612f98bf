#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("each setting of the lantern has its radius and its price") {
    struct Case { const char* setting; int radius; int oil; };
    for (const Case each : {Case{"shuttered", 1, 0}, Case{"low", 3, 1}, Case{"bright", 7, 2}}) {
        Scene scene{{.rows = {"@.........."}, .lantern = each.setting}};
        CHECK(scene.view().sees({each.radius, 0}));
        CHECK_FALSE(scene.view().sees({each.radius + 1, 0}));
        const int before = scene.view().player.oil;
        scene.wait(10);
        CHECK(before - scene.view().player.oil == 10 * each.oil);
    }
}

TEST_CASE("changing the lantern takes no turn, but there is no free peek") {
    Scene scene{{.rows = {"@....r"}, .legend = {{'r', "rat asleep"}}, .lantern = "shuttered"}};
    const int before = scene.view().player.oil;
    scene.set_lantern("bright");
    scene.set_lantern("shuttered");
    CHECK(scene.view().turn == 0);
    scene.wait();
    CHECK(before - scene.view().player.oil == 2);
    CHECK(scene.actor('r').mind != Mind::asleep);
}

TEST_CASE("a far light shows what it falls on, and not the dark between") {
    Scene scene{{.rows = {"@........f"}, .legend = {{'f', "fungus"}}, .lantern = "shuttered"}};
    CHECK(scene.view().sees({8, 0}));
    CHECK(scene.view().cells[{8, 0}].light.g > scene.view().cells[{8, 0}].light.r);
    CHECK(scene.view().cells[{3, 0}].knowledge == Knowledge::unknown);
}

TEST_CASE("a wall that is lit from behind does not show") {
    Scene scene{{.rows = {"@....#f"}, .legend = {{'f', "fungus"}}, .lantern = "shuttered"}};
    CHECK_FALSE(scene.view().sees({5, 0}));
}

TEST_CASE("memory shows what was last seen, not what is there now") {
    Scene scene{{.rows = {"g@......"}, .legend = {{'g', "grass"}}}};
    scene.move(east, 5);
    scene.edit([&](World& world) { world.floor.tiles[{0, 0}].ground = scene.pack().terrain.find("ash"); });
    CHECK(scene.view().cells[{0, 0}].knowledge == Knowledge::remembered);
    CHECK(scene.view().cells[{0, 0}].tile.ground == scene.pack().terrain.find("grass"));
}

TEST_CASE("smoke, steam, tall grass and shut doors block sight") {
    for (const char* terrain : {"smoke", "steam", "tallGrass", "door"}) {
        Scene scene{{.rows = {"@x."}, .legend = {{'x', terrain}}}};
        CHECK_FALSE(scene.view().sees({2, 0}));
    }
}

TEST_CASE("an empty lantern goes out, and the flint still gives light") {
    Scene scene{"@....."};
    scene.edit([](World& world) { world.hero.lantern.oil = 2; });
    scene.wait(2);
    CHECK_FALSE(scene.view().sees({3, 0}));
    CHECK_FALSE(scene.game().act(command::SetLantern{scene.pack().settings.find("low")}));
    scene.act(command::Flint{east});
    CHECK(scene.view().sees({3, 0}));
}

TEST_CASE("swimming shutters the lantern") {
    Scene scene{{.rows = {"@w."}, .legend = {{'w', "deepWater"}}}};
    scene.move(east);
    CHECK(scene.view().player.lantern == scene.pack().settings.find("shuttered"));
    CHECK_FALSE(scene.game().act(command::SetLantern{scene.pack().settings.find("low")}));
}

TEST_CASE("a lantern that was put out comes back by itself, but not in marsh gas") {
    Scene scene{{.rows = {"@wg."}, .legend = {{'w', "deepWater"}, {'g', "marshGas"}}, .lantern = "bright"}};
    scene.move(east, 2);
    CHECK(scene.view().player.lantern == scene.pack().settings.find("shuttered"));
    scene.move(east);
    CHECK(scene.view().player.lantern == scene.pack().settings.find("bright"));
}

TEST_CASE("dread grows in the dark, halts in any light, and drains only by the player's flame") {
    Scene scene{{.rows = {"@......f"}, .legend = {{'f', "fungus"}}, .lantern = "shuttered"}};
    scene.move(east, 4);
    const int dread = scene.view().player.dread;
    CHECK(dread > 0);
    scene.wait(5);
    CHECK(scene.view().player.dread == dread);
    scene.set_lantern("low");
    scene.wait();
    CHECK(scene.view().player.dread < dread);
}

TEST_CASE("dread calls a shade at a distance, with a warning, and bright light burns it") {
    Scene scene{{.rows = {"@............"}, .lantern = "shuttered"}};
    while (scene.count("shade") == 0 && scene.view().turn < 200) {
        scene.wait();
    }
    REQUIRE(scene.count("shade") == 1);
    CHECK(scene.said("comes loose"));
    CHECK(scene.world().floor.monsters[0].position.x >= 6);
    scene.set_lantern("bright");
    scene.wait(7);
    CHECK(scene.count("shade") == 0);
}

TEST_CASE("a bullseye lens throws a beam the way that the player faces") {
    Scene scene{{.rows = {"........@........"}, .items = {"bullseye"}}};
    scene.move(west);
    CHECK(scene.view().sees({0, 0}));
    CHECK_FALSE(scene.view().sees({12, 0}));
}

TEST_CASE("monsters miss the light of a poacher's glass") {
    Scene scene{{.rows = {"@....r"}, .legend = {{'r', "rat asleep"}}, .items = {"redLens"}, .lantern = "bright"}};
    scene.wait(5);
    CHECK(scene.view().monsters.size() == 1);
    CHECK(scene.actor('r').mind == Mind::asleep);
}

TEST_CASE("a game with no lantern is in daylight") {
    Scene scene{{.rows = {"@..............................#."}, .mod = R"({"lantern": null})"}};
    scene.wait(100);
    CHECK(scene.view().sees({30, 0}));
    CHECK_FALSE(scene.view().sees({32, 0}));
    CHECK(scene.world().floor.monsters.empty());
}

TEST_CASE("a brazier heals, refills, names an item, draws monsters, and sells one boon") {
    Scene scene{{.rows = {"@h*.....r"}, .legend = {{'h', "haste"}, {'*', "brazier"}, {'r', "rat asleep"}},
                 .calling = "warden", .lantern = "shuttered", .health = 5}};
    scene.edit([](World& world) { world.hero.skill_charges = 0; });
    scene.move(east, 2);
    CHECK_FALSE(scene.view().player.inventory.back().kind);
    scene.act(command::LightBrazier{});
    const PlayerView& player = scene.view().player;
    CHECK(player.health > 5);
    CHECK(player.dread == 0);
    CHECK(player.skill_charges == player.max_skill_charges);
    CHECK(player.inventory.back().kind);
    CHECK(scene.actor('r').mind != Mind::asleep);

    REQUIRE(scene.view().offer);
    const Offer offer = *scene.view().offer;
    const int oil = player.oil;
    CHECK(offer.boons.size() == 3);
    scene.act(command::BuyBoon{1});
    CHECK(player.boons == std::vector{offer.boons[1]});
    CHECK(player.oil == oil - offer.cost);
    CHECK_FALSE(scene.view().offer);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
