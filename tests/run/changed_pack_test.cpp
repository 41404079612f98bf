#include "run/playback/replay.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

/// A run that is full of things that the core pack does not have.
Run modded_run() {
    Scene scene{Stage{.rows = {"#########", "#@,.Xr.E#", "#########"},
                      .legend = {{',', "rug"}, {'X', "imp asleep"}, {'r', "rat asleep"}, {'E', "hatch"}},
                      .calling = "warden",
                      .items = {"trinket"},
                      .boons = {"luck"},
                      .mod = R"({
            "terrainTypes": {
                "rug": {"glyph": ",", "description": "a rug", "isPassable": true},
                "hatch": {"glyph": "E", "description": "a hatch", "isPassable": true, "role": "exit"}
            },
            "monsters": [{"id": "imp", "name": "imp", "glyph": "X", "health": 3}],
            "items": [{"id": "trinket", "name": "trinket", "glyph": "*"}],
            "boons": [{"id": "luck", "name": "luck"}]
        })"}};
    Run run = Run::take_up({.seed = "1"}, std::move(scene.game()));
    REQUIRE(run.act(command::Move{east}));
    return run;
}

}  // namespace

TEST_CASE("a save loads when its monsters, items, boons and terrain have gone from the pack") {
    const Run before = modded_run();
    Run run = reloaded(before, steady_pack());
    const Pack& pack = *steady_pack();
    const World& world = run.world();
    REQUIRE(world.floor.monsters.size() == 1);
    CHECK(pack[world.floor.monsters[0].kind].id == "rat");
    CHECK(world.hero.inventory.size() == before.world().hero.inventory.size() - 1);
    CHECK(world.hero.boons.empty());
    CHECK(pack[world.floor.tiles[{2, 1}].ground].is_passable);
    CHECK(pack[world.floor.tiles[{7, 1}].ground].role == Role::exit);
    CHECK(world.turn == 1);
    CHECK(run.act(command::Move{east}));
}

TEST_CASE("a changed pack starts a segment, and the replay says which needs the other pack") {
    Run run = reloaded(modded_run(), steady_pack());
    REQUIRE(run.act(command::Wait{}));
    REQUIRE(reloaded(run).log().size() == 2);

    auto replay = Replay::open(steady_pack(), recording_of(run)).value();
    REQUIRE(replay.flaws().size() == 1);
    CHECK(replay.flaws()[0].starts_with("Part 1 of 2 needs another version"));
    replay.step();
    CHECK(hash_of(replay.game().world()) == hash_of(run.world()));
    CHECK(verify_run(steady_pack(), save_run(run).value())
              .error_or("")
              .contains("segment 1 needs another version"));
}

TEST_CASE("a replay passes over the segment between two that it can play") {
    Run run = new_run("2");
    play_on(run, 5);
    for (const auto& pack : {sturdy_pack(), steady_pack()}) {
        run = reloaded(run, pack);
        play_on(run, 5);
    }
    auto replay = Replay::open(steady_pack(), recording_of(run)).value();
    CHECK(replay.length() == 11);
    while (replay.position() < replay.length()) {
        replay.step();
    }
    CHECK(hash_of(replay.game().world()) == hash_of(run.world()));
}

TEST_CASE("loading again and again with edited packs adds no empty segments") {
    Run run = new_run("2");
    play_on(run, 3);
    for (const auto& pack : {sturdy_pack(), steady_pack(), sturdy_pack()}) {
        run = reloaded(run, pack);
    }
    CHECK(run.log().size() == 2);
}

TEST_CASE("a save loads when behaviours and a family's items have changed") {
    Scene scene{"######", "#@..r#", "######"};
    const auto pack = steady_pack_with(R"({
        "monsters": [{"id": "rat", "behaviours": [{"behaviour": "flank"}, {"behaviour": "lurk"},
                                                  {"behaviour": "erratic"}, {"behaviour": "flee"}]}],
        "families": [{"id": "pill", "glyph": "o", "looks": [{"name": "red pill"}]}],
        "items": [{"id": "aspirin", "name": "aspirin", "family": "pill",
                   "use": {"effects": [{"effect": "heal", "amount": 1}]}}]
    })");
    const std::size_t disguises = scene.world().disguises.size();
    Run run = reloaded(Run::take_up({.seed = "1"}, std::move(scene.game())), pack);
    CHECK(run.world().floor.monsters.at(0).timers.size() == 4);
    CHECK(run.world().disguises.size() == disguises + 1);
    CHECK(run.act(command::Wait{}));
}

}  // namespace wickdelve
