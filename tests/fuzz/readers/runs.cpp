// Run files, and the recordings that links hold once the browser has unzipped them.
#include "content/field_names.hpp"
#include "fuzz/readers/readers.hpp"
#include "loading/load.hpp"
#include "run/playback/replay.hpp"
#include "run/playback/rewind.hpp"
#include "run/recording.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve::fuzz {
namespace {

/// A fuzzer cannot mend the hash of a world that it has changed, but a person can.
std::optional<Run> run_despite_its_hash(std::string_view bytes) {
    const auto file = parse_json("", bytes);
    const Json* snapshot = file ? file->find("world") : nullptr;
    if (snapshot == nullptr) {
        return std::nullopt;
    }
    ReadLimits allowance;
    auto world = read_world(*core_pack(), *snapshot, PackIs::the_same, allowance);
    if (!world) {
        return std::nullopt;
    }
    return Run::take_up({}, Game::resume(core_pack(), std::move(*world)));
}

bool watch(const Recording& recording) {
    auto replay = Replay::open(core_pack(), recording);
    if (!replay) {
        return false;
    }
    replay->seek(replay->length() / 2);
    replay->step();
    replay->seek(replay->length());
    Run run = replay->take_over();
    // A start that was crafted may stand at the very edge of what a file holds, and play go past it.
    if (run.log().back().start.empty()) {
        save_and_reload(run);
    }
    dabble(run, 1);
    if (Rewind{}.undo(run)) {
        promise(read_recording(save_run(run).value()).has_value(), "a replay taken over has a damaged log");
    }
    return true;
}

}  // namespace

bool read_run(std::string_view bytes) {
    auto loaded = load_run(core_pack(), bytes);
    std::optional<Run> run;
    if (loaded) {
        run = std::move(*loaded);
    } else if (loaded.error().message.contains("its hash")) {
        run = run_despite_its_hash(bytes);
    }
    if (!run) {
        return false;
    }
    save_and_reload(*run);
    dabble(*run, 6);
    return true;
}

Inputs run_seeds() {
    Inputs seeds{bytes_of("tests/fixtures/runs/version-1.json")};
    for (const Run& run : runs_under_way()) {
        for (const std::uint64_t pack_hash : {core_pack()->hash, std::uint64_t{1}}) {
            const Log log{Segment{.pack_hash = pack_hash, .rules = latest_edition}};
            seeds.push_back(save_run(Run{run.origin(), log, Game::resume(core_pack(), run.world())}).value());
        }
    }
    return seeds;
}

bool read_link(std::string_view bytes) {
    auto recording = read_recording(bytes);
    if (!recording) {
        return false;
    }
    const bool opens_as_it_is = watch(*recording);
    // As with a hash, a person can put right the count of commands that have been changed.
    bool was_recounted = false;
    for (Segment& segment : recording->log) {
        const auto commands = decode_commands(segment.commands, *core_pack());
        if (commands && std::ssize(*commands) != segment.count) {
            segment.count = static_cast<int>(commands->size());
            segment.hashes.resize(commands->size() / commands_per_hash);
            was_recounted = true;
        }
    }
    return was_recounted ? watch(*recording) : opens_as_it_is;
}

Inputs link_seeds() {
    Run run = Run::begin(core_pack(), {.seed = "1"}).value();
    dabble(run, 12);
    Recording in_parts = recording_of(run);
    Inputs seeds{write_recording(in_parts)};
    for (const Run& each : runs_under_way()) {
        seeds.push_back(write_recording(recording_of(each)));
        in_parts.log.resize(1);
        in_parts.log.push_back(recording_of(each).log.front());
    }
    seeds.push_back(write_recording(in_parts));

    Run practice = Run::begin(core_pack(), {.mode = RunMode::practice, .seed = "2"}).value();
    for (const std::string& name : names_of<ConsoleVerb>()) {
        if (practice.use_console({.what = *enum_named<ConsoleVerb>(name), .which = name == "map" ? 0 : 2})) {
            dabble(practice, 2);
            seeds.push_back(write_recording(recording_of(practice)));
        }
    }
    return seeds;
}

}  // namespace wickdelve::fuzz
