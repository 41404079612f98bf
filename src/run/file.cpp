// The run file: a heading, the recording, and a snapshot of the world that the recording leads to.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "run/recording.hpp"
#include "run/snapshot/snapshot_reader.hpp"
#include "run/snapshot/snapshot_writer.hpp"

namespace wickdelve {
namespace {

constexpr std::string_view run_format_name = "wickdelve-run";

std::unexpected<LoadFailure> damaged(std::string_view how) {
    return std::unexpected{LoadFailure{LoadFailure::Kind::damaged, fmt::format("is damaged: {}", how)}};
}

std::unexpected<LoadFailure> too_new(std::string_view what, std::int64_t version, int known) {
    return std::unexpected{
        LoadFailure{LoadFailure::Kind::newer,
                    fmt::format("is from a newer version of the game: it needs {} {}, and this one has {}",
                                what, version, known)}};
}

std::string run_file_text(const Recording& recording, std::string_view world,
                          const std::string& item_letters = {}, std::string_view messages = {}) {
    SnapshotWriter writer;
    writer.text = fmt::format(R"({{"format":"{}","version":{})", run_format_name, run_format_version);
    writer.write_members(recording);
    if (!item_letters.empty()) {
        writer.key("itemLetters");
        writer.text += json_string(item_letters);
    }
    if (!world.empty()) {
        writer.key("world");
        writer.text += world;
    }
    if (!messages.empty()) {
        writer.key("messages");
        writer.text += messages;
    }
    return writer.text + "}\n";
}

/// Every value but the first follows one of three marks, so only a text with that many has to be parsed.
bool is_within_json_limits(std::string_view text) {
    if (text.size() > max_file_bytes) {
        return false;
    }
    const auto is_mark = [](char each) { return each == ',' || each == '[' || each == '{'; };
    return std::cmp_less(std::ranges::count_if(text, is_mark), max_json_values) || parse_json("", text);
}

std::expected<Json, LoadFailure> parse_run_file(std::string_view bytes) {
    auto json = parse_json("", bytes);
    if (!json) {
        const Problem& problem = json.error();
        const std::string how =
            fmt::format("at line {}, column {}: {}", problem.line, problem.column, problem.message);
        if (bytes.contains(run_format_name)) {
            return damaged(how);
        }
        return std::unexpected{
            LoadFailure{LoadFailure::Kind::not_a_run, "is damaged, or is not a run: " + how}};
    }
    const Json* format = json->find("format");
    if (format == nullptr || format->string() == nullptr || *format->string() != run_format_name) {
        return std::unexpected{LoadFailure{LoadFailure::Kind::not_a_run, "is not a Wickdelve run"}};
    }
    const Json* version = json->find("version");
    if (version == nullptr || version->integer() == nullptr || *version->integer() < 1) {
        return damaged("it has no version number");
    }
    if (*version->integer() > run_format_version) {
        return too_new("file format", *version->integer(), run_format_version);
    }
    return std::move(*json);
}

std::expected<Recording, LoadFailure> recording_in(const Json& file) {
    SnapshotReader reader;
    Recording recording;
    reader.read(file, recording);
    if (!reader.problem().empty()) {
        return damaged(reader.problem());
    }
    if (recording.log.empty() || recording.origin.mode == RunMode::roam) {
        return damaged("it has no log");
    }
    for (const Segment& segment : recording.log) {
        if (segment.rules > latest_edition) {
            return too_new("edition", segment.rules, latest_edition);
        }
        if (segment.count < 0 || segment.count > std::ssize(segment.commands) ||
            segment.count / commands_per_hash != std::ssize(segment.hashes)) {
            return damaged("its log is not the length that it states");
        }
        if (recording.origin.mode != RunMode::practice && segment.commands.contains(console_prefix)) {
            return damaged("the console was used in it, and it is not a practice run");
        }
        if (segment.start.empty() && &segment != recording.log.data()) {
            return damaged("a segment of its log has no start");
        }
    }
    return recording;
}

}  // namespace

Recording recording_of(const Run& run) {
    Recording recording{run.origin(), run.log()};
    recording.log.back().end_hash = hash_of(run.world());
    return recording;
}

std::string write_recording(const Recording& recording) {
    return run_file_text(recording, "");
}

std::optional<LoadFailure> other_pack_needed(const Recording& recording, const Pack& pack) {
    const std::string& name = recording.origin.pack;
    if (name == pack.name || recording.log.back().pack_hash == pack.hash) {
        return std::nullopt;
    }
    return LoadFailure{LoadFailure::Kind::other_pack,
                       fmt::format("needs {}, and this is {}", pack_in_words(name), pack_in_words(pack.name)),
                       name};
}

std::expected<Recording, LoadFailure> read_recording(std::string_view bytes) {
    return parse_run_file(bytes).and_then(recording_in);
}

std::expected<std::string, std::string> save_run(const Run& run, std::string_view messages) {
    if (run.origin().mode == RunMode::roam) {
        return std::unexpected{"Roaming is not a run, so there is nothing to save."};
    }
    std::string text = run_file_text(recording_of(run), write_world(*run.view().pack, run.world()),
                                     run.item_letters, messages);
    if (!is_within_json_limits(text)) {
        return std::unexpected{fmt::format("The run has outgrown a file, which holds {} MiB and {} values.",
                                           max_file_bytes / mebibyte, max_json_values)};
    }
    return text;
}

std::expected<Run, LoadFailure> load_run(std::shared_ptr<const Pack> pack, std::string_view bytes) {
    const auto file = parse_run_file(bytes);
    auto recording = file.and_then(recording_in);
    if (!recording) {
        return std::unexpected{std::move(recording.error())};
    }
    if (auto other = other_pack_needed(*recording, *pack)) {
        return std::unexpected{std::move(*other)};
    }
    const Json* snapshot = file->find("world");
    if (snapshot == nullptr) {
        return damaged("it has no world");
    }
    Log& log = recording->log;
    const bool goes_on = log.back().pack_hash == pack->hash && log.back().rules == pack->edition;
    ReadLimits allowance;
    auto world = read_world(*pack, *snapshot, goes_on ? PackIs::the_same : PackIs::changed, allowance);
    if (!world) {
        return damaged(world.error());
    }
    if (goes_on && hash_of(*world) != log.back().end_hash) {
        return damaged("its world does not match its hash");
    }
    Game game = Game::resume(std::move(pack), std::move(*world));
    if (!goes_on) {
        start_segment(log, game);
    }
    Run run{std::move(recording->origin), std::move(log), std::move(game)};
    if (const Json* letters = file->find("itemLetters"); letters != nullptr && letters->string() != nullptr) {
        run.item_letters = *letters->string();
    }
    return run;
}

}  // namespace wickdelve
