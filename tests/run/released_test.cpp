// A run that a released version wrote must open, and replay whole, in every later one.
#include <filesystem>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "run/arenas.hpp"
#include "run/playback/replay.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

constexpr std::string_view what_to_do =
    "Replays that players hold would break. Do not rewrite a released fixture.\n"
    "If you changed the rules: raise rules_version, and keep the old outcome for segments of the old "
    "version.\n"
    "If you changed packs/core: keep the released pack in the program, for segments that have its hash.\n"
    "The steps are in docs/runs.md, under \"Changing the rules, the core pack or a format\".";

std::string fixture_path(std::string_view kind, int number) {
    return fmt::format("tests/fixtures/runs/{}-{}.json", kind, number);
}

/// Those numbered from 1, up to the first that is missing.
std::vector<std::string> fixtures_of(std::string_view kind) {
    std::vector<std::string> files;
    for (int number = 1; std::filesystem::exists(fixture_path(kind, number)); ++number) {
        std::ostringstream bytes;
        bytes << std::ifstream{fixture_path(kind, number)}.rdbuf();
        files.push_back(bytes.str());
    }
    return files;
}

bool is_current_tour(const std::string& file) {
    const Segment segment = read_recording(file).value().log.front();
    return segment.rules == latest_edition && segment.pack_hash == core_pack()->hash;
}

Run run_down_to(int depth) {
    const std::vector<CallingId> callings = core_pack()->callings.ids();
    const auto seed = static_cast<std::size_t>(depth);
    Map landing = load_map({"landing.txt", "@"}).map;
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
        Run run = new_run(std::to_string(seed));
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
        auto run = load_run(core_pack(first_edition), file);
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
        CHECK(verify_run(core_pack(first_edition), file).error_or("whole") == "whole");
    }
    for (const std::string& file : fixtures_of("tour")) {
        const auto replay = Replay::open(core_pack(first_edition), read_recording(file).value());
        REQUIRE(replay.error_or("it opens") == "it opens");
        CAPTURE(replay->flaws());
        CHECK(replay->flaws().empty());
    }
}

TEST_CASE("the rules and the core pack as they are now have a tour", "[.][release-step]") {
    INFO("Once the released runs replay whole again, add one with: test_run \"write the fixtures\"");
    CHECK(std::ranges::any_of(fixtures_of("tour"), is_current_tour));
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
