#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
/// Strikes the flint at the terrain to the east.
Scene sparked(const char* terrain) {
    Scene scene{{.rows = {"@x...."}, .legend = {{'x', terrain}}}};
    scene.act(command::Flint{east});
    return scene;
}

constexpr Point next_cell{1, 0};

TEST_CASE("tinderBurns: fire runs through grass, lights the room, and leaves ash") {
    Scene scene{{.rows = {"@gggggg",
                          ".gggggg",
                          ".gggggg"}, .legend = {{'g', "grass"}}, .lantern = "shuttered"}};
    scene.act(command::Flint{east});
    scene.wait();
    CHECK(scene.view().sees({3, 1}));
    scene.wait(20);
    CHECK(scene.is({6, 1}, "ash"));
    CHECK_FALSE(scene.is({6, 1}, "flames"));
}

TEST_CASE("no terrain burns for ever") {
    const Scene any{"@"};
    for (const Terrain& terrain : any.pack().terrain.entries) {
        if (terrain.tags.empty() || terrain.gives) {
            continue;
        }
        CAPTURE(terrain.id);
        Scene scene{{.rows = {"@#fxx"}, .legend = {{'f', "oilFire"}, {'x', terrain.id}}}};
        scene.wait(40);
        CHECK_FALSE(scene.is({3, 0}, "flames"));
    }
}

TEST_CASE("oilBurns, websBurn, sporesFlash, lampLights, caskBursts: a spark is enough") {
    CHECK(sparked("oilSlick").is(next_cell, "oilFire"));
    CHECK(sparked("web").is(next_cell, "flames"));
    CHECK_FALSE(sparked("spores").is(next_cell, "spores"));
    CHECK(sparked("coldLamp").is(next_cell, "lamp"));
    CHECK(sparked("cask").is({2, 0}, "oilFire"));
    CHECK_FALSE(sparked("floor").is(next_cell, "flames"));
}

TEST_CASE("timberBurns: shelves and doors, locked ones too, burn away") {
    for (const char* timber : {"shelves", "door", "lockedDoor"}) {
        Scene scene = sparked(timber);
        CHECK(scene.is(next_cell, "burningTimber"));
        bool smoked = false;
        for (int turn = 0; turn < 10; ++turn) {
            scene.wait();
            smoked = smoked || scene.is(next_cell, "smoke");
        }
        CHECK(smoked);
        CHECK(scene.is(next_cell, "ash"));
    }
}

TEST_CASE("bridgeBurns: a burnt bridge is a chasm, and what stood on it falls") {
    Scene scene{{.rows = {"@x"}, .legend = {{'x', "bridge dummy"}}}};
    scene.act(command::Flint{east});
    scene.wait(4);
    CHECK(scene.is(next_cell, "chasm"));
    CHECK_FALSE(scene.is_alive('x'));
}

TEST_CASE("gasExplodes: the lantern sputters for one turn first") {
    Scene scene{{.rows = {"@gggg&"}, .legend = {{'g', "marshGas"}}}};
    scene.move(east);
    CHECK(scene.view().player.is_sputtering);
    CHECK(scene.wounds(scene.player()) == 0);

    SECTION("and then the whole cloud goes up") {
        scene.wait();
        CHECK(scene.wounds(scene.player()) > 0);
        CHECK_FALSE(scene.is({4, 0}, "marshGas"));
        CHECK(scene.has(scene.actor('&'), "burning"));
    }
    SECTION("so it can be crossed in the dark") {
        scene.set_lantern("shuttered");
        scene.move(east, 3);
        CHECK(scene.wounds(scene.player()) == 0);
    }
}

TEST_CASE("a cold flame ignites no gas") {
    Scene scene{{.rows = {"@ggg"}, .legend = {{'g', "marshGas"}}, .items = {"coldLens"}}};
    scene.move(east, 3);
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("waterBoils: fire on water makes steam, which scalds") {
    Scene scene{{.rows = {"@..x"}, .legend = {{'x', "shallowWater dummy"}}, .items = {"emberCharm"}}};
    scene.use("emberCharm", Point{3, 0});
    CHECK(scene.is({3, 0}, "steam"));
    const int wounds = scene.wounds(scene.actor('x'));
    scene.wait();
    CHECK(scene.wounds(scene.actor('x')) > wounds);
}

TEST_CASE("waterFreezes and iceMelts: frost bridges deep water, and fire takes the bridge away") {
    Scene scene{{.rows = {"@www."}, .legend = {{'w', "deepWater"}}, .items = {"rimeCharm", "emberCharm"}}};
    scene.use("rimeCharm", Point{4, 0});
    scene.move(east, 4);
    CHECK(scene.view().player.lantern == scene.pack().settings.find("low"));
    CHECK_FALSE(scene.has(scene.player(), "wet"));
    scene.use("emberCharm", Point{2, 0});
    CHECK_FALSE(scene.is({2, 0}, "ice"));
    CHECK(scene.is({2, 0}, "deepWater"));
}

TEST_CASE("what is pushed slides over ice") {
    Scene scene{{.rows = {"@&iiii.."}, .legend = {{'i', "ice"}}, .items = {"hammer"}}};
    scene.move(east);
    CHECK(scene.actor('&').position.x == 6);
}

TEST_CASE("frostQuenches, waterQuenches, lampDrowns: frost and water put out fires") {
    Scene frost{{.rows = {"@..x"}, .legend = {{'x', "oilFire"}}, .items = {"rimeCharm"}}};
    frost.use("rimeCharm", Point{3, 0});
    CHECK_FALSE(frost.is({3, 0}, "oilFire"));

    Scene water{{.rows = {"@...xl"}, .legend = {{'x', "oilFire"}, {'l', "lamp"}}, .items = {"wellWater"}}};
    water.throw_at("wellWater", {4, 0});
    CHECK_FALSE(water.is({4, 0}, "oilFire"));
    CHECK(water.is({5, 0}, "coldLamp"));
}

TEST_CASE("creatureBurns: fire binds the player as it binds monsters, and water ends it") {
    Scene scene{{.rows = {"@x~x&"}, .legend = {{'x', "oilFire"}, {'&', "dummy oilFire"}}}};
    scene.move(east);
    CHECK(scene.has(scene.player(), "burning"));
    CHECK(scene.has(scene.actor('&'), "burning"));
    scene.move(east);
    CHECK_FALSE(scene.has(scene.player(), "burning"));
}

TEST_CASE("oiledFlares and kindlingCatches: a spark lights only what is oiled or made to burn") {
    Scene scene{{.rows = {"W@&"}, .legend = {{'W', "waxGolem asleep"}}, .lantern = "shuttered"}};
    scene.act(command::Flint{east});
    CHECK_FALSE(scene.has(scene.actor('&'), "burning"));
    scene.edit([&](World& world) { world.floor.monsters[1].statuses = {{scene.pack().statuses.find("oiled"), 5}}; });
    scene.act(command::Flint{east});
    CHECK(scene.has(scene.actor('&'), "burning"));
    scene.act(command::Flint{west});
    CHECK(scene.has(scene.actor('W'), "burning"));
}

TEST_CASE("creatureChills, creatureSoaks and wetFreezes: frost slows the dry and holds the wet") {
    Scene scene{{.rows = {"@....&"}, .items = {"rimeCharm", "wellWater"}}};
    scene.use("rimeCharm", Point{5, 0});
    CHECK(scene.has(scene.actor('&'), "chilled"));
    CHECK_FALSE(scene.has(scene.actor('&'), "stuck"));
    scene.throw_at("wellWater", {5, 0});
    CHECK(scene.has(scene.actor('&'), "wet"));
    scene.use("rimeCharm", Point{5, 0});
    CHECK(scene.has(scene.actor('&'), "stuck"));
}

TEST_CASE("thrown oil costs oil, and can be lit from a safe distance") {
    Scene scene{{.rows = {"@...&"}, .items = {"candle"}, .lantern = "shuttered"}};
    const int oil = scene.view().player.oil;
    scene.act(command::ThrowOil{{4, 0}});
    CHECK(scene.view().player.oil == oil - scene.pack().laws.lantern->slick_cost);
    scene.throw_at("candle", {3, 0});
    scene.wait();
    CHECK(scene.has(scene.actor('&'), "burning"));
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("a chain: a burning moth lights grass, which lights gas, which burns a bridge") {
    Scene scene{{.rows = {"@#m.ggaa=_",
                          ".#..ggaa=|"},
                 .legend = {{'g', "grass"}, {'a', "marshGas"}, {'|', "lamp"}, {'m', "moth wandering"}}}};
    scene.edit([&](World& world) { world.floor.monsters[0].statuses = {{scene.pack().statuses.find("burning"), 6}}; });
    scene.wait(12);
    CHECK(scene.is({4, 0}, "ash"));
    CHECK_FALSE(scene.is({7, 0}, "marshGas"));
    CHECK(scene.is({8, 0}, "chasm"));
}

TEST_CASE("a chain: a burning wax golem melts into a slick, which catches") {
    Scene scene{{.rows = {"@...W."}, .legend = {{'W', "waxGolem grass asleep"}}, .items = {"emberCharm"}}};
    scene.edit([](World& world) { world.floor.monsters[0].health = 12; });
    scene.use("emberCharm", Point{4, 0});
    bool is_alight = false;
    for (int turn = 0; turn < 4; ++turn) {
        scene.wait();
        is_alight = is_alight || std::ranges::any_of(scene.world().floor.patches, [&](const Patch& patch) {
            return scene.is(patch.at, "oilFire");
        });
    }
    CHECK_FALSE(scene.is_alive('W'));
    CHECK(is_alight);
}

TEST_CASE("a chain: a bloat popped beside a wisp explodes") {
    Scene scene{{.rows = {"@.....ow"}, .legend = {{'o', "bloat asleep"}, {'w', "wisp asleep"}}, .items = {"dart"}}};
    scene.throw_at("dart", {6, 0});
    CHECK(scene.said("explodes"));
}

TEST_CASE("reactions that feed each other cannot hang a turn") {
    Scene scene{{.rows = {"@xxx"}, .legend = {{'x', "moss"}}, .mod = R"({
        "terrainTypes": {"moss": {"tags": ["loop"]}},
        "reactions": [{"id": "loop", "element": "spark", "terrain": "loop",
                       "effects": [{"effect": "touch", "element": "spark", "radius": 1}]}]})"}};
    scene.act(command::Flint{east});
    CHECK(scene.view().turn == 1);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
