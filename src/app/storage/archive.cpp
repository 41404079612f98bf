#include "app/storage/archive.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace wickdelve::app {
namespace {

constexpr std::size_t longest_run_name = 100;

/// The format is the first thing that is written.
constexpr std::size_t bytes_of_heading = 200;

}  // namespace

bool is_archive(std::string_view bytes) {
    const std::string format = Archive{}.format;
    if (!bytes.contains(format)) {
        return false;
    }
    const auto json = parse_json("", bytes);
    const Json* stated = json ? json->find("format") : nullptr;
    return json ? stated != nullptr && stated->string() != nullptr && *stated->string() == format
                : bytes.substr(0, bytes_of_heading).contains(format);
}

bool is_run_name(std::string_view name) {
    const auto is_plain = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' ||
               c == '_' || c == '.';
    };
    return name.size() <= longest_run_name && name.ends_with(".json") && !name.starts_with('.') &&
           std::ranges::all_of(name, is_plain);
}

std::expected<Archive, Unreadable> read_archive(std::string_view name, std::string_view bytes) {
    auto archive = record_from<Archive>(name, bytes);
    if (!archive) {
        return archive;
    }
    std::set<std::string_view> names;
    for (int number = 1; const Archive::Entry& run : archive->runs) {
        const std::string_view fault = !is_run_name(run.name)           ? "is not the name of a run's file"
                                       : !names.insert(run.name).second ? "is there twice"
                                       : run.save.empty() == run.card.empty()
                                           ? R"(must have either "save" or "card")"
                                           : "";
        if (!fault.empty()) {
            return std::unexpected{Unreadable{
                {fmt::format("{} is damaged: run {}, {}, {}.", name, number, in_quotes(run.name), fault)}}};
        }
        ++number;
    }
    return archive;
}

int trim_archive(Archive& archive, std::size_t most_bytes) {
    std::size_t size = record_text(archive).size();
    int dropped = 0;
    for (Archive::Entry& run : archive.runs | std::views::reverse) {
        if (size > most_bytes && !run.replay.empty()) {
            size -= json_string(std::exchange(run.replay, {})).size();
            ++dropped;
        }
    }
    return dropped;
}

void add_archive(Progress& progress, const Archive& archive) {
    for (const auto& [pack, town] : archive.towns) {
        Progress::Played& played = progress.entry_for(pack);
        played.town.add(town);
        played.is_newcomer = false;
    }
    std::set<std::string> hints{progress.hints_seen.begin(), progress.hints_seen.end()};
    hints.insert(archive.hints_seen.begin(), archive.hints_seen.end());
    progress.hints_seen.assign(hints.begin(), hints.end());
}

}  // namespace wickdelve::app
