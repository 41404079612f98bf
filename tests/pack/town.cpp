// Tallow's deeds and winters, in the core game itself.
#include "loading/load.hpp"
#include "rules/record/deeds.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

constexpr const char* vermin = R"({"monsters": [
  { "id": "testMouse", "glyph": "m", "health": 1, "behaviours": [{ "behaviour": "guard", "radius": 0 }] },
  { "id": "testBiter", "glyph": "b", "health": 40, "attack": { "damage": 2 } },
  { "id": "testKing", "glyph": "k", "health": 40, "isGuardian": true, "sleeps": 0 }]})";

Scene among_vermin(std::string row, const char* lantern = "low", const char* calling = "") {
    return Scene{{.rows = {std::move(row)},
                  .legend = {{'m', "testMouse"},
                             {'b', "testBiter"},
                             {'z', "testBiter asleep"},
                             {'k', "testKing"},
                             {'*', "brazier"},
                             {'>', "stairs"}},
                  .calling = calling,
                  .lantern = lantern,
                  .mod = vermin,
                  .edition = latest_edition}};
}

bool counts_towards(const Scene& scene, std::string_view deed) {
    return std::ranges::contains(scene.world().deeds, scene.pack().deeds.find(deed), &DeedTally::deed);
}

/// How much more of something there is in a winter than in the one before. `measure` plays the scene.
template <class Measure>
int change_in_winter(int winter, const char* row, const char* lantern, Measure measure) {
    const auto in = [&](int rung) {
        Scene scene = among_vermin(row, lantern);
        scene.edit([rung](World& world) { world.winter = rung; });
        return static_cast<int>(measure(scene));
    };
    return in(winter)-in(winter - 1);
}

}  // namespace

TEST_CASE("each window opens one thing of its own, and each option has a window") {
    const Pack& pack = *core_pack();
    std::vector<std::string> opened;
    for (const Deed& deed : pack.deeds.entries) {
        const Reward opens = deed.opens;
        REQUIRE((opens.calling || opens.lantern || opens.start));
        opened.push_back(opens.calling   ? pack[opens.calling].id
                         : opens.lantern ? pack[opens.lantern].id
                                         : pack[opens.start].id);
        CHECK(std::ranges::count(opened, opened.back()) == 1);
    }
    CHECK(opened.size() == 2 + pack.starting_lanterns.entries.size() + pack.later_starts.entries.size());
    CHECK(pack.last_winter() == 10);
}

TEST_CASE("each townsperson who can be rescued has a window, and a line in the ending") {
    const Pack& pack = *core_pack();
    for (const CounterId id : pack.counters.ids()) {
        if (pack[id].id.starts_with("rescued") && pack[id].id != "rescued") {
            CAPTURE(pack[id].id);
            CHECK(std::ranges::any_of(pack.deeds.entries, [&](const Deed& deed) {
                return !deed.homecoming.empty() && deed.when.at(0).counter == id;
            }));
        }
    }
}

TEST_CASE("a deed counts what its words ask for, and a plain kill counts for none") {
    Scene plain = among_vermin("@m");
    plain.move(east);
    CHECK(plain.world().deeds.empty());

    Scene down = among_vermin(".@m");
    down.act(command::SetDown{Point{0, 0}});
    down.move(east);
    CHECK(counts_towards(down, "boysLoft"));

    Scene dark = among_vermin("@m", "shuttered");
    dark.move(east);
    CHECK(counts_towards(dark, "poachersHut"));

    Scene pushed = among_vermin("@b#", "low", "warden");
    pushed.act(command::UseSkill{Point{1, 0}});
    CHECK(counts_towards(pushed, "skittleAlley"));

    Scene burnt = among_vermin("@..m");
    burnt.act(command::ThrowOil{Point{3, 0}});
    burnt.act(command::SetDown{Point{2, 0}});
    burnt.wait(4);
    CHECK(counts_towards(burnt, "taproom"));

    Scene thrifty = among_vermin("@>");
    thrifty.move(east);
    thrifty.edit([](World& world) { world.hero.lantern.oil = 20; });
    thrifty.act(command::Descend{});
    CHECK(counts_towards(thrifty, "countingHouse"));
}

TEST_CASE("each winter's rule is felt, and was not the winter before") {
    CHECK(change_in_winter(1, "@m...z", "shuttered", [](Scene& scene) {
              scene.move(east);
              scene.wait();
              return scene.actor('z').mind != Mind::asleep;
          }) > 0);
    CHECK(change_in_winter(3, "@b", "low", [](Scene& scene) {
              scene.wait(2);
              return scene.view().player.oil;
          }) < 0);
    CHECK(change_in_winter(4, "@>", "low", [](Scene& scene) {
              scene.move(east);
              scene.act(command::Descend{});
              return scene.view().player.dread;
          }) > 0);
    CHECK(change_in_winter(5, "@z", "shuttered", [](Scene& scene) {
              scene.edit([](World& world) { world.hero.lantern.at = world.player.position; });
              scene.move(east);
              return scene.wounds(scene.actor('z'));
          }) < 0);
    const auto light_brazier = [](Scene& scene) {
        scene.edit([](World& world) { world.player.health = 5; });
        scene.move(east);
        scene.act(command::LightBrazier{});
    };
    CHECK(change_in_winter(8, "@*...", "low", [&](Scene& scene) {
              light_brazier(scene);
              return scene.player().health;
          }) < 0);
    CHECK(change_in_winter(6, "@*...", "low", [&](Scene& scene) {
              light_brazier(scene);
              return scene.count("gloom");
          }) > 0);
    const auto health_after_a_while = [](Scene& scene) {
        scene.wait(5);
        return scene.player().health;
    };
    CHECK(change_in_winter(7, "@b", "shuttered", health_after_a_while) < 0);
    CHECK(change_in_winter(9, "@#.k..", "low", [](Scene& scene) {
              scene.edit([](World& world) { world.floor.monsters.front().health = 5; });
              scene.wait(13);
              return scene.count("gloom");
          }) > 0);
    CHECK(change_in_winter(10, "@.", "shuttered", [&](Scene& scene) {
              scene.edit([](World& world) { world.hero.dread_hundredths = 5000; });
              return health_after_a_while(scene);
          }) < 0);
}

TEST_CASE("from the second winter, shallow water is ice") {
    const auto pack = core_pack();
    const Map map{.tiles = Grid<Tile>{3, 1, Tile{pack->terrain.find("shallowWater")}}};
    const auto cover_in = [&](int winter) {
        return Game::begin_on(pack, {.winter = winter}, map).world().floor.tiles[{2, 0}].cover;
    };
    CHECK(!cover_in(1));
    CHECK(cover_in(2) == pack->terrain.find("ice"));
}

}  // namespace wickdelve
