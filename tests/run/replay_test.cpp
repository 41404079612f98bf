#include "run/playback/replay.hpp"

#include "run/playback/rewind.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"

namespace wickdelve {
namespace {

struct LongRun {
    Run run = new_run("11", RunMode::descent, sturdy_pack());
    std::vector<std::uint64_t> hashes = play_on(run, seed_count(0) > 0 ? 10'000 : 650);

    [[nodiscard]] std::uint64_t hash_at(int position) const {
        return hashes.at(static_cast<std::size_t>(position));
    }
};

const LongRun& long_run() {
    static const LongRun played;
    return played;
}

Replay long_replay() {
    return Replay::open(sturdy_pack(), recording_of(long_run().run)).value();
}

}  // namespace

TEST_CASE("a seek lands on the recorded world, and costs at most 200 commands") {
    Replay replay = long_replay();
    REQUIRE(replay.flaws().empty());
    REQUIRE(replay.length() >= 650);
    for (const int position : {replay.length(), 0, 599, 400, 1, 201, 199}) {
        CAPTURE(position);
        const std::int64_t before = replay.commands_played();
        replay.seek(position);
        CHECK(hash_of(replay.game().world()) == long_run().hash_at(position));
        CHECK(replay.commands_played() - before <= 200);
    }
    replay.step();
    CHECK(hash_of(replay.game().world()) == long_run().hash_at(200));

    REQUIRE(replay.arrivals().size() > 1);
    const Replay::Arrival second = replay.arrivals()[1];
    CHECK(!replay.seek(second.position).empty());
    CHECK(replay.view().depth == second.depth);
    replay.seek(second.position - 1);
    CHECK(replay.view().depth == 1);
}

TEST_CASE("a run that is taken over is practice, with a whole log of its own") {
    Replay replay = long_replay();
    replay.seek(130);
    Run run = replay.take_over();
    CHECK(run.origin().mode == RunMode::practice);
    CHECK(hash_of(run.world()) == long_run().hash_at(130));
    play_on(run, 80);
    CHECK(verify_run(sturdy_pack(), save_run(run).value()).value().commands == 210);
}

TEST_CASE("undo goes back across a checkpoint, and the run goes on another way") {
    Run run = new_run("4", RunMode::practice, sturdy_pack());
    std::vector<std::uint64_t> hashes = play_on(run, 201);
    Rewind rewind;
    for (int round = 0; round < 2; ++round) {
        for (int count = 0; count < 2; ++count) {
            REQUIRE(rewind.undo(run));
            hashes.pop_back();
            CHECK(hash_of(run.world()) == hashes.back());
        }
        for (int count = 0; count < 3; ++count) {
            REQUIRE(run.act(command::Wait{}));
            hashes.push_back(hash_of(run.world()));
        }
    }
    CHECK(verify_run(sturdy_pack(), save_run(run).value()));
}

TEST_CASE("only practice can be undone, and not past its start") {
    Run descent = new_run("4");
    play_on(descent, 1);
    CHECK(Rewind{}.undo(descent).error() == "Only a practice run can be rewound.");
    Run practice = new_run("4", RunMode::practice);
    CHECK(Rewind{}.undo(practice).error() == "There is nothing to undo.");
}

TEST_CASE("a link holds the replay in a few bytes a command") {
    const std::string link = write_recording(recording_of(long_run().run));
    CHECK(link.size() < 400 + (4 * long_run().hashes.size()));
    CHECK(read_recording(link).value().log == recording_of(long_run().run).log);
}

TEST_CASE("a replay stops at its limit, and tells of only so many flaws") {
    Recording recording = recording_of(Run::take_up({}, Game::begin(steady_pack(), {})));
    Segment segment = recording.log.front();
    segment.rules = 0;
    recording.log.resize(30, segment);
    segment = recording.log.front();
    segment.commands.assign(5 * mebibyte, '5');
    recording.log.resize(32, segment);
    const std::vector<std::string> flaws = Replay::open(steady_pack(), recording).value().flaws();
    REQUIRE(flaws.size() == 8);
    CHECK(flaws[6] == "Nor can 23 more be shown whole.");
    CHECK(flaws[7].starts_with("Part 31 of 32 is past the limit"));
}

TEST_CASE("a replay that goes astray shows what is sound, and says so") {
    Recording recording = recording_of(long_run().run);
    recording.log[0].hashes[1] ^= 1U;
    const Replay replay = Replay::open(sturdy_pack(), recording).value();
    CHECK(replay.length() == 199);
    CHECK(replay.flaws().at(0).contains("does not match its recorded hash at command 200"));
    CHECK(Replay::open(steady_pack(), recording).error().starts_with("This replay needs another version"));
}

}  // namespace wickdelve
