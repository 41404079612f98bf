// Winters, starting lanterns, later starts, deeds, the chronicle and the score.
#include "rules/record/chronicle.hpp"
#include "rules/record/deeds.hpp"
#include "rules/record/score.hpp"
#include "scene/scene.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve {
namespace {

constexpr const char* town_mod = R"({
  "scoring": { "floor": 100, "guardian": 200, "deed": 25, "homecoming": 150, "win": 1000, "oil": 1,
               "par": 401, "turnsPerPoint": 4, "winterPercent": 10 },
  "monsters": [
    { "id": "mouse", "glyph": "m", "health": 1, "behaviours": [{ "behaviour": "guard", "radius": 0 }] },
    { "id": "biter", "glyph": "b", "health": 500, "attack": { "damage": 4 } },
    { "id": "robber", "glyph": "r", "health": 500, "attack": { "onHit": [{ "effect": "oil", "change": -7 }] } },
    { "id": "king", "glyph": "k", "health": 1, "isGuardian": true }
  ],
  "winters": [
    { "id": "first", "rule": "Foes are tougher.", "monsters": { "stats": { "armour": 1 } } },
    { "id": "second", "rule": "Water is frozen.", "terrain": [{ "from": "shallowWater", "to": "ice" }],
      "player": { "stats": { "maxHealth": -5 } }, "guardians": { "stats": { "damage": 2 } } }
  ],
  "startingLanterns": [{ "id": "dim", "kit": ["dagger"], "traits": { "stats": { "lightRadius": -1 } } }],
  "laterStarts": [{ "id": "deep", "floor": 4, "boons": 2, "kit": ["healing"] }],
  "deeds": [
    { "id": "twoKills", "how": "-", "on": "kill", "times": 2 },
    { "id": "burnt", "how": "-", "on": "kill", "element": "fire" },
    { "id": "regicide", "how": "-", "on": "kill", "when": [{ "who": "other", "is": "guardian" }] },
    { "id": "second", "how": "-", "floor": 2, "homecoming": "-" },
    { "id": "won", "how": "-", "wins": true },
    { "id": "wonInWinter", "how": "-", "wins": true, "winter": 1 }
  ]
})";

std::vector<std::string> ids_of_deeds_done(const Scene& scene) {
    std::vector<std::string> ids;
    for (const DeedId deed : deeds_done(scene.pack(), scene.world())) {
        ids.push_back(scene.pack()[deed].id);
    }
    return ids;
}

}  // namespace

TEST_CASE("winters: each adds its traits to those before it, for the player, foes or guardians") {
    Scene scene{{.rows = {"@..m.k"}, .legend = {{'m', "mouse"}, {'k', "king"}}, .mod = town_mod}};
    const int full = scene.view().player.max_health;
    scene.edit([](World& world) { world.winter = 1; });
    CHECK(scene.actor('m').traits.stats.armour == 1);
    CHECK(scene.actor('k').traits.stats.armour == 0);
    CHECK(scene.view().player.max_health == full);

    scene.edit([](World& world) { world.winter = 2; });
    CHECK(scene.actor('m').traits.stats.armour == 1);
    CHECK(scene.actor('m').traits.stats.damage == 0);
    CHECK(scene.actor('k').traits.stats.damage == 2);
    CHECK(scene.view().player.max_health == full - 5);
}

TEST_CASE("winters: terrain changes in its own layer, from that winter on") {
    const auto pack = steady_pack_with(town_mod);
    const TerrainId water = pack->terrain.find("shallowWater");
    const Map map{.tiles = Grid<Tile>{3, 1, Tile{water}}};
    CHECK(Game::begin_on(pack, {.winter = 1}, map).world().floor.tiles[{2, 0}] == Tile{water});
    CHECK(Game::begin_on(pack, {.winter = 2}, map).world().floor.tiles[{2, 0}] ==
          Tile{water, pack->terrain.find("ice")});
}

TEST_CASE("a starting lantern's kit is worn in place of the calling's, and its traits last") {
    const auto pack = steady_pack_with(town_mod);
    const Game game = Game::begin(pack, {.lantern = pack->starting_lanterns.find("dim")});
    CHECK(game.view().player.attack == &*(*pack)[pack->items.find("dagger")].attack);
    CHECK(Game::resume(pack, game.world()).view().player.traits.stats.light_radius == -1);
}

TEST_CASE(
    "a later start begins on its floor with its kit and boons, and scores nothing for what it skipped") {
    const auto pack = steady_pack_with(town_mod);
    const Game game = Game::begin(pack, {.start = pack->later_starts.find("deep")});
    CHECK(game.view().depth == 4);
    CHECK(game.view().player.boons.size() == 2);
    CHECK(std::ranges::contains(game.view().player.inventory, pack->items.find("healing"), &ItemView::kind));
    CHECK(std::ranges::none_of(score_parts(*pack, game.world()),
                               [](const ScorePart& part) { return part.name.contains("floor"); }));
}

TEST_CASE("deeds: one is done when its moment has come often enough, with its element and its conditions") {
    Scene scene{{.rows = {"m@k"}, .legend = {{'m', "mouse"}, {'k', "king"}}, .mod = town_mod}};
    scene.move(west);
    CHECK(ids_of_deeds_done(scene).empty());
    scene.move(east);
    CHECK(ids_of_deeds_done(scene) == std::vector<std::string>{"twoKills", "regicide"});
    CHECK(score_of(scene.pack(), scene.world()) == 200 + (2 * 25));
}

TEST_CASE("deeds: a floor counts on arrival") {
    Scene scene{{.rows = {"@>"}, .mod = town_mod}};
    scene.move(east);
    CHECK(ids_of_deeds_done(scene).empty());
    scene.act(command::Descend{});
    CHECK(ids_of_deeds_done(scene) == std::vector<std::string>{"second"});
    CHECK(score_of(scene.pack(), scene.world()) == 100 + 150);
}

TEST_CASE("score: a win adds its oil and its speed, and a winter a share of the whole") {
    Scene scene{{.rows = {"@H"}, .legend = {{'H', "hearth"}}, .lantern = "shuttered", .mod = town_mod}};
    scene.edit([](World& world) {
        world.winter = 2;
        world.hero.lantern.oil = 51;
    });
    scene.move(east);
    scene.act(command::Descend{});
    CHECK(ids_of_deeds_done(scene) == std::vector<std::string>{"won", "wonInWinter"});
    CHECK(score_of(scene.pack(), scene.world()) == (100 + 50 + 1000 + 51 + 99) * 120 / 100);
}

TEST_CASE("the chronicle accounts for every unit of oil, and names the closest call") {
    Scene scene{{.rows = {"r@b"}, .legend = {{'r', "robber"}, {'b', "biter"}}, .mod = town_mod}};
    const int oil = scene.view().player.oil;
    scene.wait(3);
    const Chapter& chapter = scene.world().chronicle.at(0);
    CHECK(chapter.oil.burnt == 3);
    CHECK(chapter.oil.lost == 21);
    CHECK(scene.view().player.oil == oil - 24);
    REQUIRE(chapter.close_call);
    CHECK(chapter.close_call->health == scene.player().health);
    CHECK(chapter.close_call->cause == "a biter");
    CHECK(chapter.hale_turn == 1);
}

TEST_CASE("a long stay on a floor keeps few samples, and its lowest point") {
    Scene scene{{.rows = {"@."}, .mod = town_mod, .health = 3}};
    scene.wait();
    scene.edit([](World& world) { world.player.health = 30; });
    scene.wait(250);
    const std::vector<Vitals>& samples = scene.world().chronicle.at(0).samples;
    CHECK(samples.size() <= most_vitals);
    CHECK(samples.front().health == 10);
    CHECK(samples.back().health == 100);
    CHECK(samples.back().oil == scene.view().player.oil);
}

TEST_CASE("a pack with no scoring keeps no chronicle") {
    Scene scene{"@>"};
    scene.move(east);
    scene.act(command::Descend{});
    CHECK(scene.world().chronicle.empty());
    CHECK(score_of(scene.pack(), scene.world()) == 0);
}

}  // namespace wickdelve
