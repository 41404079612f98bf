// A run that a released version wrote must open, and replay whole, in every later one.
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include "run/arenas.hpp"
#include "run/edition_fixtures.hpp"
#include "run/playback/replay.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

constexpr std::string_view what_to_do =
    "Replays that players hold would break. Never rewrite a released fixture, or a pack in packs/editions.\n"
    "Put the new outcome behind a gate in src/mechanics/mended_rules.hpp, or behind a new field of a pack.\n"
    "See \"Changing the game\" in docs/compatibility.md.";

std::string fixture_path(std::string_view kind, int number) {
    return fmt::format("tests/fixtures/runs/{}-{}.json", kind, number);
}

/// Those numbered from 1, up to the first that is missing.
std::vector<std::string> fixtures_of(std::string_view kind) {
    std::vector<std::string> files;
    for (int number = 1; std::filesystem::exists(fixture_path(kind, number)); ++number) {
        files.push_back(bytes_of_fixture(fixture_path(kind, number)));
    }
    return files;
}

std::shared_ptr<const Pack> core_pack_of(const std::string& file) {
    return core_pack(read_recording(file).value().log.back().rules);
}

bool is_current_tour(const std::string& file) {
    const Segment segment = read_recording(file).value().log.front();
    return segment.rules == latest_edition && segment.pack_hash == core_pack()->hash;
}

Run run_down_to(int depth) {
    const std::vector<CallingId> callings = core_pack()->callings.ids();
    const auto seed = static_cast<std::size_t>(depth);
    Map landing = load_map({"landing.txt", "@"}, {}, core_pack()).map;
    landing.tiles[landing.start].ground = stand_in_ground(*core_pack(), Role::exit, false);
    const Setup setup{seed, callings[seed % callings.size()]};
    Run run = Run::take_up({}, Game::begin_on(core_pack(), setup, landing, depth - 1));
    REQUIRE(run.act(command::Descend{}));
    return run;
}

/// A recording, as a link holds one, with a segment for the prologue, for each arena and for each floor.
std::string new_tour() {
    std::vector<Run> runs;
    runs.push_back(Run::begin(core_pack(), {.seed = "1", .with_prologue = true}).value());
    std::ranges::move(arenas(), std::back_inserter(runs));
    for (int depth = 1; depth <= core_pack()->last_depth(); ++depth) {
        runs.push_back(run_down_to(depth));
    }
    Recording tour{runs.front().origin()};
    for (Run& run : runs) {
        play_on(run, commands_per_hash);
        tour.log.push_back(recording_of(run).log.front());
    }
    return write_recording(tour);
}

std::string new_saved_run() {
    for (int seed = 1; seed <= 100; ++seed) {
        Run run = new_run(std::to_string(seed), RunMode::descent, core_pack());
        play_on(run, commands_per_hash * 3);
        if (run.view().depth == 2 && run.view().outcome == RunState::playing) {
            return save_run(run).value();
        }
    }
    throw std::runtime_error{"no run reached the second floor"};
}

}  // namespace

TEST_CASE("a run in each version of the format loads and goes on") {
    const std::vector<std::string> files = fixtures_of("version");
    CHECK(std::ssize(files) == run_format_version);
    for (const std::string& file : files) {
        auto run = load_run(core_pack_of(file), file);
        if (!run) {
            FAIL(run.error().message);
        }
        CHECK(run->origin().calling == "warden");
        CHECK(run->view().depth == 2);
        CHECK(run->log().front().count > commands_per_hash);
        const int turn = run->view().turn;
        play_on(*run, 10);
        CHECK(reloaded(*run).view().turn > turn);
    }
}

TEST_CASE("every released run replays whole", "[released]") {
    INFO(what_to_do);
    for (const std::string& file : fixtures_of("version")) {
        CHECK(verify_run(core_pack_of(file), file).error_or("whole") == "whole");
    }
    for (const std::string& file : fixtures_of("tour")) {
        const auto replay = Replay::open(core_pack_of(file), read_recording(file).value());
        REQUIRE(replay.error_or("it opens") == "it opens");
        CAPTURE(replay->flaws());
        CHECK(replay->flaws().empty());
    }
}

TEST_CASE("each edition's recorded runs replay whole", "[released]") {
    INFO(what_to_do);
    for (int edition = first_edition; edition <= latest_edition; ++edition) {
        CHECK((edition == latest_edition || !released_runs(edition).empty()));
        for (const ReleasedRun& run : released_runs(edition)) {
            CAPTURE(edition, run.name);
            // Those under way are the beginnings of one that was won, and have a test of their own.
            if (!run.name.starts_with("under-way")) {
                CHECK(verify_run(run.pack, run.bytes).error_or("whole") == "whole");
            }
        }
    }
}

TEST_CASE("a released run that is under way in any region goes on as its release went on", "[released]") {
    INFO(what_to_do);
    for (int edition = first_edition; edition <= latest_edition; ++edition) {
        for (const ReleasedRun& saved : released_runs(edition)) {
            if (!saved.name.starts_with("under-way")) {
                continue;
            }
            CAPTURE(edition, saved.name);
            Run run = load_run(saved.pack, saved.bytes).value();
            const Segment& won = released_run(edition, "won-" + run.origin().calling).recording.log.front();
            const std::vector<Logged> commands = decode_commands(won.commands, *saved.pack).value();
            const auto played = static_cast<std::size_t>(run.log().front().count);
            for (const Logged& command : std::span{commands}.subspan(played, commands_per_hash)) {
                REQUIRE(run.act(std::get<Command>(command)));
            }
            REQUIRE(run.log().size() == 1);
            CHECK(run.log().front().hashes.back() == won.hashes.at(played / commands_per_hash));
        }
    }
}

// Run by its tag when an edition is cut. See docs/compatibility.md.
TEST_CASE("the latest edition has a tour, and a win with each calling", "[.][cut]") {
    CHECK(std::ranges::any_of(fixtures_of("tour"), is_current_tour));
    for (const Calling& calling : core_pack()->callings.entries) {
        const ReleasedRun& run = released_run(latest_edition, "won-" + calling.id);
        CHECK(load_run(run.pack, run.bytes).value().view().outcome == RunState::won);
    }
}

// Run by name. It adds what is missing, and replaces nothing.
TEST_CASE("write the fixtures", "[.]") {
    if (std::ssize(fixtures_of("version")) < run_format_version) {
        std::ofstream{fixture_path("version", run_format_version)} << new_saved_run();
    }
    if (const auto tours = fixtures_of("tour"); std::ranges::none_of(tours, is_current_tour)) {
        std::ofstream{fixture_path("tour", static_cast<int>(tours.size()) + 1)} << new_tour();
    }
}

}  // namespace wickdelve
