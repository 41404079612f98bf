#include "app/storage/archived_runs.hpp"

#include <ranges>

#include "app/storage/run_lists.hpp"
#include "run/recording.hpp"

namespace wickdelve::app {
namespace {

/// The names of the runs in progress and of the finished ones.
struct Shelves {
    std::set<std::string> saves;
    std::set<std::string> cards;
    std::optional<std::string> failure;
};

void list_shelves(PendingRequests& requests, const std::function<void(const Shelves&)>& then) {
    const auto shelves = std::make_shared<Shelves>();
    const auto note = [shelves](const std::string& folder, const Stored& listing) {
        if (listing.result == Stored::Result::failed) {
            shelves->failure = listing.bytes;
        } else {
            (folder == runs_folder ? shelves->saves : shelves->cards) = names_listed(listing.bytes);
        }
    };
    requests.for_each_file(Storage::Verb::list, {std::string{runs_folder}, std::string{history_folder}}, note,
                           [shelves, then] { then(*shelves); });
}

std::int64_t commands_in(const Recording& recording) {
    std::int64_t count = 0;
    for (const Segment& segment : recording.log) {
        count += segment.count;
    }
    return count;
}

/// Empty if its files open.
std::string fault_in(const Archive::Entry& run) {
    if (!run.card.empty()) {
        if (const auto card = record_from<ui::RunCard>(card_file(run.name), run.card); !card) {
            return card.error().lines.front();
        }
    }
    const std::string& text = run.card.empty() ? run.save : run.replay;
    if (const auto recording = read_recording(text); !text.empty() && !recording) {
        return fmt::format("{} {}.", run.card.empty() ? run_file(run.name) : replay_file(run.name),
                           recording.error().message);
    }
    return {};
}

/// The name under which a save is to be added, if it is. `here` holds the saves that are there already.
std::optional<std::string> name_for_save(const Archive::Entry& run, const Shelves& shelves,
                                         const std::map<std::string, std::string>& here) {
    std::string name = run.name;
    if (const auto own = here.find(run_file(name)); own != here.end()) {
        const std::int64_t count = commands_in(read_recording(run.save).value());
        if (count <= read_recording(own->second).transform(commands_in).value_or(-1)) {
            return std::nullopt;
        }
        name.insert(name.rfind('.'), fmt::format("-{}", count));
    }
    return shelves.saves.contains(name) || shelves.cards.contains(name) ? std::nullopt : std::optional{name};
}

void write_entries(PendingRequests& requests, const std::vector<Archive::Entry>& runs, const Shelves& shelves,
                   const std::map<std::string, std::string>& here,
                   const std::shared_ptr<Unpacked>& unpacked) {
    const auto write = [&requests, unpacked](std::string file, const std::string& text, int runs_added) {
        const auto note = [unpacked, file, runs_added](const Stored& stored) {
            if (stored.result == Stored::Result::done) {
                unpacked->added += runs_added;
            } else {
                unpacked->faults.push_back(fmt::format("{} could not be written: {}.", file, stored.bytes));
            }
        };
        requests.store(Storage::Verb::write, std::move(file), note, text);
    };
    for (const Archive::Entry& run : runs) {
        if (std::string fault = fault_in(run); !fault.empty()) {
            unpacked->faults.push_back(std::move(fault));
        } else if (!run.card.empty() && !shelves.cards.contains(run.name)) {
            if (!run.replay.empty()) {
                write(replay_file(run.name), run.replay, 0);
            }
            write(card_file(run.name), run.card, 1);
        } else if (const auto name = run.card.empty() ? name_for_save(run, shelves, here) : std::nullopt) {
            write(run_file(*name), run.save, 1);
        } else {
            ++unpacked->known;
        }
    }
}

}  // namespace

void gather_runs(PendingRequests& requests, const std::function<void(Gathered)>& then) {
    list_shelves(requests, [&requests, then](const Shelves& shelves) {
        const auto gathered = std::make_shared<Gathered>(Gathered{.failure = shelves.failure});
        std::set<std::string> names = shelves.saves;
        names.insert(shelves.cards.begin(), shelves.cards.end());
        std::vector<std::string> files;
        for (const std::string& name : names | std::views::reverse | std::views::filter(is_run_name)) {
            if (shelves.cards.contains(name)) {
                files.insert(files.end(), {card_file(name), replay_file(name)});
            } else {
                files.push_back(run_file(name));
            }
        }
        const auto add = [gathered](const std::string& file, const Stored& stored) {
            const std::string name = file.substr(file.find('/') + 1);
            std::vector<Archive::Entry>& runs = gathered->runs;
            if (stored.result == Stored::Result::failed) {
                gathered->failure = fmt::format("{} could not be read: {}", file, stored.bytes);
            } else if (stored.result != Stored::Result::done || !parse_json(file, stored.bytes)) {
                return;  // what is not even text would spoil the whole archive
            } else if (file == run_file(name)) {
                runs.push_back({.name = name, .save = stored.bytes});
            } else if (file == card_file(name)) {
                runs.push_back({.name = name, .card = stored.bytes});
            } else if (!runs.empty() && runs.back().name == name) {
                runs.back().replay = stored.bytes;
            }
        };
        requests.for_each_file(Storage::Verb::read, files, add,
                               [gathered, then] { then(std::move(*gathered)); });
    });
}

void unpack_runs(PendingRequests& requests, std::vector<Archive::Entry> runs,
                 const std::function<void(const Unpacked&)>& then) {
    const auto entries = std::make_shared<const std::vector<Archive::Entry>>(std::move(runs));
    list_shelves(requests, [&requests, entries, then](const Shelves& shelves) {
        if (shelves.failure) {
            then({.faults = {fmt::format("The runs here could not be listed: {}.", *shelves.failure)}});
            return;
        }
        const auto here = std::make_shared<std::map<std::string, std::string>>();
        std::vector<std::string> saves;
        std::ranges::transform(shelves.saves, std::back_inserter(saves), run_file);
        const auto write_all = [=, &requests] {
            const auto unpacked = std::make_shared<Unpacked>();
            write_entries(requests, *entries, shelves, *here, unpacked);
            // Answers come in the order asked, so this one follows the last write's.
            requests.store(Storage::Verb::list, std::string{runs_folder},
                           [unpacked, then](const Stored&) { then(*unpacked); });
        };
        requests.for_each_file(
            Storage::Verb::read, saves,
            [here](const std::string& file, const Stored& stored) { (*here)[file] = stored.bytes; },
            write_all);
    });
}

}  // namespace wickdelve::app
