#include <ranges>

#include <nlohmann/json.hpp>

#include "content/atlas/atlas.hpp"
#include "mechanics/tiles.hpp"
#include "run/playback/replay.hpp"
#include "run/playback/rewind.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"

namespace wickdelve {
namespace {

Run practice_on(const Map& map) {
    return Run::take_up({.mode = RunMode::practice, .seed = "1"}, Game::begin_on(sturdy_pack(), {}, map));
}

Map open_field(Point size, Point start) {
    return {.tiles = {size.x, size.y, Tile{sturdy_pack()->terrain.find("floor")}}, .start = start};
}

/// Nobody is in a wall or on another's cell, and the file of it opens.
void check_is_sound(const Run& run) {
    const Floor& floor = run.world().floor;
    std::vector<Point> taken{run.world().player.position};
    for (const Actor& monster : floor.monsters) {
        REQUIRE(!std::ranges::contains(taken, monster.position));
        taken.push_back(monster.position);
    }
    for (const Point at : taken) {
        REQUIRE(is_passable(*run.view().pack, floor.tiles[at]));
    }
    REQUIRE(hash_of(reloaded(run).world()) == hash_of(run.world()));
}

}  // namespace

TEST_CASE("only a practice run may use the console, live or in its file") {
    for (const RunMode mode : {RunMode::descent, RunMode::daily}) {
        CHECK(!new_run("1", mode).use_console({ConsoleVerb::heal}));
    }
    Run run = new_run("1", RunMode::practice);
    REQUIRE(run.use_console({ConsoleVerb::floor, 12}));
    auto file = nlohmann::json::parse(save_run(run).value());
    file["origin"]["mode"] = "descent";
    CHECK(load_run(steady_pack(), file.dump()).error().message.contains("not a practice run"));
    CHECK(!read_recording(file.dump()));
}

TEST_CASE("a console command that is refused changes nothing, and is not logged") {
    Run run = practice_on(open_field({1, 1}, {0, 0}));
    const std::string before = save_run(run).value();
    for (const ConsoleCommand order :
         {ConsoleCommand{ConsoleVerb::monster}, ConsoleCommand{ConsoleVerb::vault},
          ConsoleCommand{ConsoleVerb::floor, 13}, ConsoleCommand{ConsoleVerb::item, -1},
          ConsoleCommand{ConsoleVerb::boon, 60'000}, ConsoleCommand{ConsoleVerb::map, 99}}) {
        CHECK(!run.use_console(order));
        CHECK(save_run(run).value() == before);
    }
}

TEST_CASE("every monster can be called up beside the player") {
    for (int kind = 0; kind < std::ssize(steady_pack()->monsters.entries); ++kind) {
        Run run = practice_on(open_field({9, 9}, {4, 4}));
        REQUIRE(run.use_console({ConsoleVerb::monster, kind}));
        REQUIRE(run.world().floor.monsters.front().kind.index == kind);
        CHECK(run.world().turn == 0);
        play_on(run, 3);
        check_is_sound(run);
    }
}

TEST_CASE("a roam takes every monster, vault and floor, and can be walked on") {
    Run run = Run::roam(steady_pack(), open_field({40, 30}, {5, 5}));
    for (const ConsoleVerb what : {ConsoleVerb::monster, ConsoleVerb::vault, ConsoleVerb::floor}) {
        int result = 0;
        for (; run.use_console({what, result}); ++result) {
            for (const Point step : {east, east, east, west}) {
                static_cast<void>(run.act(command::Move{step}));  // into whatever is there
            }
            REQUIRE(!run.is_over());
            REQUIRE(run.use_console({ConsoleVerb::clear}));
        }
        const Pack& pack = *steady_pack();
        CHECK(result == (what == ConsoleVerb::monster ? std::ssize(pack.monsters.entries)
                         : what == ConsoleVerb::vault ? std::ssize(pack.atlas->vaults.entries)
                                                      : std::ssize(pack.floors)));
    }
}

TEST_CASE("every vault can be built in a corner, and on top of the player") {
    for (int index = 0; const Vault& vault : steady_pack()->atlas->vaults.entries) {
        CAPTURE(vault.id);
        const Point snug{vault.cells.width() + 2, vault.cells.height() + 2};
        for (const Map& map : {open_field(snug, {snug.x / 2, snug.y / 2}), open_field(snug + snug, {0, 0})}) {
            Run run = practice_on(map);
            REQUIRE(run.use_console({ConsoleVerb::vault, index}));
            const Floor& floor = run.world().floor;
            CHECK((floor.tiles != map.tiles || !floor.monsters.empty() || !floor.items.empty()));
            CHECK(is_safe(*steady_pack(), floor.tiles[run.world().player.position]));
            check_is_sound(run);
        }
        ++index;
    }
}

TEST_CASE("console commands among the rest survive saving, replaying and rewinding") {
    for (int seed = 1; seed <= seed_count(1); ++seed) {
        CAPTURE(seed);
        Run run = new_run(std::to_string(seed), RunMode::practice, sturdy_pack());
        Random random{static_cast<std::uint64_t>(seed)};
        std::vector hashes{hash_of(run.world())};
        for (int count = 0; count < 27 && run.view().outcome == RunState::playing; ++count) {
            const auto what = static_cast<ConsoleVerb>(count % (static_cast<int>(ConsoleVerb::clear) + 1));
            if (run.use_console({what, what == ConsoleVerb::map ? 0 : random.between(1, 12)})) {
                hashes.push_back(hash_of(run.world()));
            }
            check_is_sound(run);
            std::ranges::copy(play_on(run, 2) | std::views::drop(1), std::back_inserter(hashes));
        }
        CHECK(verify_run(sturdy_pack(), save_run(run).value()).value().commands == std::ssize(hashes) - 1);
        Replay replay = Replay::open(sturdy_pack(), recording_of(run)).value();
        for (const std::uint64_t hash : hashes) {
            REQUIRE(hash_of(replay.game().world()) == hash);
            replay.step();
        }
        Rewind rewind;
        for (std::size_t undone = 1; undone <= 4; ++undone) {
            REQUIRE(rewind.undo(run));
            REQUIRE(hash_of(run.world()) == hashes[hashes.size() - 1 - undone]);
        }
    }
}

}  // namespace wickdelve
