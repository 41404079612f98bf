#include "app/flow/archives.hpp"

#include <fmt/format.h>

#include "app/flow/closing.hpp"
#include "app/flow/exporting.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "app/flow/town.hpp"
#include "app/storage/archived_runs.hpp"
#include "content/wording.hpp"

namespace wickdelve::app {
namespace {

void hand_over_archive(Session& session, Gathered gathered) {
    if (gathered.failure) {
        tell_lines(session.ui, "The export failed", {capitalised(*gathered.failure) + "."});
        return;
    }
    Archive archive{.hints_seen = session.profile.progress().hints_seen, .runs = std::move(gathered.runs)};
    for (const Progress::Played& played : session.profile.progress().played) {
        if (!played.is_newcomer || !played.town.windows.empty()) {
            archive.towns.push_back({played.pack, played.town});
        }
    }
    std::string advice =
        fmt::format("It holds your progress and {}. Import it anywhere, and it is added to what is there.",
                    counted(static_cast<int>(archive.runs.size()), "run"));
    if (const int dropped = trim_archive(archive, max_file_bytes); dropped > 0) {
        advice +=
            fmt::format(" To keep within the limit of a file, it lacks the {} oldest replays.", dropped);
    }
    download_file(session.requests, session.ui,
                  fmt::format("wickdelve-everything-{}.json", session.clock.today()), record_text(archive),
                  advice);
}

std::vector<std::string> account_of_import(const Unpacked& unpacked, int windows) {
    std::vector<std::string> lines{
        fmt::format("Added {} and {}.", counted(unpacked.added, "run"), counted(windows, "lit window"))};
    if (unpacked.known > 0) {
        lines.push_back(fmt::format("{} {} here already.", counted(unpacked.known, "run"),
                                    unpacked.known == 1 ? "was" : "were"));
    }
    constexpr std::size_t most_faults_shown = 5;
    for (const std::string& fault :
         std::span{unpacked.faults}.first(std::min(unpacked.faults.size(), most_faults_shown))) {
        lines.push_back(fault);
    }
    if (unpacked.faults.size() > most_faults_shown) {
        lines.push_back(fmt::format("And {} more.", unpacked.faults.size() - most_faults_shown));
    }
    return lines;
}

int windows_lit(const Progress& progress) {
    int count = 0;
    for (const Progress::Played& played : progress.played) {
        count += static_cast<int>(played.town.windows.size());
    }
    return count;
}

void take_in_archive(Session& session, Archive archive, const Then& then) {
    std::vector<Archive::Entry> runs = std::exchange(archive.runs, {});
    const int lit_before = windows_lit(session.profile.progress());
    session.profile.edit_progress([archive](Progress& progress) { add_archive(progress, archive); });
    session.ui.change_settings([&](ui::Settings& settings) {
        settings.hints_seen.insert(archive.hints_seen.begin(), archive.hints_seen.end());
    });
    unpack_runs(session.requests, std::move(runs), [&session, lit_before, then](const Unpacked& unpacked) {
        list_history(session.requests, [&session, lit_before, unpacked, then](const RunList& history) {
            credit_runs(session, history.runs);
            show_title(session, [&session, lit_before, unpacked, then] {
                tell_lines(session.ui, unpacked.faults.empty() ? "Imported" : "Not all of it was imported",
                           account_of_import(unpacked, windows_lit(session.profile.progress()) - lit_before));
                then();
            });
        });
    });
}

}  // namespace

void export_archive(Session& session) {
    gather_runs(session.requests,
                [&session](Gathered gathered) { hand_over_archive(session, std::move(gathered)); });
}

void import_archive(Session& session, const File& file, const Then& then) {
    auto archive = read_archive(file.name, file.bytes);
    if (!archive) {
        tell_lines(session.ui, "That cannot be imported", archive.error().lines);
        return;
    }
    leave_run(session, [&session, then, read = std::make_shared<Archive>(std::move(*archive))] {
        take_in_archive(session, *read, then);
    });
}

}  // namespace wickdelve::app
