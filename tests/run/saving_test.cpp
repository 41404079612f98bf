#include "content/seed.hpp"
#include "rules/floors/generate.hpp"
#include "run/day.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"
#include "run/snapshot/tile_runs.hpp"

namespace wickdelve {

TEST_CASE("saving and loading on every turn gives the same game as never saving") {
    const std::vector<CallingId> callings = steady_pack()->callings.ids();
    for (int seed = 1; seed <= seed_count(4); ++seed) {
        // Each seed starts three floors further down, so that every region's monsters and terrain are saved.
        const int depth = 1 + ((seed - 1) * 3 % steady_pack()->last_depth());
        CAPTURE(seed, depth);
        const Setup setup{static_cast<std::uint64_t>(seed),
                          callings[static_cast<std::size_t>(seed) % callings.size()]};
        const auto begin = [&] {
            const Map floor = generate_floor(*sturdy_pack(), setup.seed, depth);
            return Run::take_up({.seed = std::to_string(seed)},
                                Game::begin_on(sturdy_pack(), setup, floor, depth));
        };
        Run unbroken = begin();
        Run saved = begin();
        Dabbler dabbler{unbroken};
        const int turns = seed_count(0) > 0 ? 2000 : 120;
        for (int turn = 0; turn < turns && unbroken.view().outcome == RunState::playing; ++turn) {
            CAPTURE(turn);
            const Command command = dabbler.decide(unbroken.view());
            REQUIRE(unbroken.act(command));
            REQUIRE(saved.act(command));
            saved = reloaded(saved);
            REQUIRE(hash_of(saved.world()) == hash_of(unbroken.world()));
            REQUIRE((saved.view() == unbroken.view()));
        }
        CHECK(save_run(saved) == save_run(unbroken));
    }
}

TEST_CASE("the largest seed survives a save") {
    const Run run = reloaded(new_run("18446744073709551615"));
    CHECK(run.world().seed == UINT64_MAX);
    CHECK(run.origin().seed == "18446744073709551615");
    CHECK(verify_run(steady_pack(), save_run(run).value()));
}

TEST_CASE("a seed of any text is kept as it was given") {
    const std::string seed = "caf\u00e9 \"\\\n\u706f";
    const Run run = reloaded(new_run(seed));
    CHECK(run.origin().seed == seed);
    CHECK(run.world().seed == seed_from_text(seed));
}

TEST_CASE("a run that begins in the prologue saves and replays") {
    Run run = Run::begin(steady_pack(), {.seed = "3", .with_prologue = true}).value();
    play_on(run, 20);
    CHECK(reloaded(run).view().depth == 0);
    CHECK(verify_run(steady_pack(), save_run(run).value()));
}

TEST_CASE("an unknown calling is refused, with the nearest") {
    const auto run = Run::begin(steady_pack(), {.seed = "1", .calling = "wardn"});
    REQUIRE(!run);
    CHECK(run.error().contains("did you mean \"warden\""));
}

TEST_CASE("a roam is refused with a sentence") {
    const Run roam = Run::roam(steady_pack(), generate_roam_dungeon(*steady_pack(), 1));
    CHECK(save_run(roam).error() == "Roaming is not a run, so there is nothing to save.");
}

TEST_CASE("a refused command is not logged") {
    Run run = new_run("1");
    CHECK(!run.act(command::Drop{25}));
    CHECK(run.log().back().commands.empty());
}

TEST_CASE("every kind of command comes back from a log") {
    using namespace command;
    const Pack& pack = *steady_pack();
    const std::vector<Command> commands{Move{north},      Move{south_west},
                                        Wait{},           Descend{},
                                        PickUp{},         SetLantern{pack.settings.find("bright")},
                                        Drop{3},          Equip{0},
                                        Use{1, {}},       Use{1, Point{0, 12}},
                                        Throw{2, {4, 5}}, ThrowOil{{6, 7}},
                                        Flint{west},      Shoot{{8, 9}},
                                        UseSkill{},       UseSkill{Point{1, 2}},
                                        LightBrazier{},   BuyBoon{2}};
    const auto text_of = [&](const auto& list) {
        std::string text;
        for (const auto& command : list) {
            append_command(text, pack, command);
        }
        return text;
    };
    const std::string text = text_of(commands);
    CHECK(text == "815(descend)(pickUp)(lantern bright)(drop 3)(equip 0)(use 1)(use 1 0 12)(throw 2 4 5)"
                  "(throwOil 6 7)(flint -1 0)(shoot 8 9)(skill)(skill 1 2)(lightBrazier)(buyBoon 2)");
    CHECK(text_of(decode_commands(text, pack).value()) == text);
    for (const char* bad :
         {"0", "(", "(drop)", "(drop 1 2)", "(drop x)", "(lantern off)", "(shoot 1 99999999999)"}) {
        CHECK(!decode_commands(bad, pack));
    }
}

TEST_CASE("a floor with more kinds of tile than letters comes back") {
    Grid<Tile> tiles{40, 20};
    for (std::uint16_t index = 0; Tile& tile : tiles.cells()) {
        tile.ground.index = std::min<std::uint16_t>(index++, 700);
    }
    const TileRuns runs = to_runs(tiles);
    CHECK(runs.cells.ends_with("100BAy"));
    Grid<Tile> back{40, 20};
    CHECK(fill_from_runs(runs, back));
    CHECK((back == tiles));
}

TEST_CASE("the daily seed changes at midnight in UTC") {
    constexpr std::int64_t leap_day = 1'709'164'800'000;
    CHECK(day_of(leap_day - 1) == "2024-02-28");
    CHECK(day_of(leap_day) == "2024-02-29");
}

}  // namespace wickdelve
