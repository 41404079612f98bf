#include "app/storage/run_lists.hpp"

#include <ranges>
#include <set>

#include "app/storage/record.hpp"
#include "app/storage/run_editions.hpp"
#include "rules/record/deeds.hpp"
#include "rules/record/score.hpp"
#include "run/day.hpp"
#include "run/recording.hpp"

namespace wickdelve::app {
namespace {

constexpr std::string_view replays_folder = "replays";

/// Newest first, with the folder before each.
std::vector<std::string> files_listed(std::string_view folder, std::string_view listing) {
    std::vector<std::string> files;
    for (const std::set<std::string> names = names_listed(listing);
         const std::string& name : names | std::views::reverse) {
        files.push_back(fmt::format("{}/{}", folder, name));
    }
    return files;
}

std::string replay_of_card(const std::string& card) {
    return replay_file(card.substr(history_folder.size() + 1));
}

template <class Shelve>
void list_shelf(PendingRequests& requests, std::string_view folder, Shelve shelve, const OnListed& then) {
    requests.store(Storage::Verb::list, std::string{folder}, [=, &requests](const Stored& listing) {
        if (listing.result == Stored::Result::failed) {
            then({.failure = listing.bytes});
            return;
        }
        const auto list = std::make_shared<RunList>();
        const auto add = [list, shelve](const std::string& name, const Stored& file) {
            if (file.result != Stored::Result::missing) {
                list->runs.push_back(shelve(name, file));
            }
        };
        requests.for_each_file(Storage::Verb::read, files_listed(folder, listing.bytes), add,
                               [list, then] { then(std::move(*list)); });
    });
}

}  // namespace

std::string new_run_name(std::int64_t unix_ms, std::uint64_t random) {
    const std::int64_t seconds = unix_ms / 1000;
    return fmt::format("{}-{:02}{:02}{:02}-{:08x}.json", day_of(unix_ms), seconds / 3600 % 24,
                       seconds / 60 % 60, seconds % 60, static_cast<std::uint32_t>(random));
}

std::string run_file(const std::string& name) {
    return fmt::format("{}/{}", runs_folder, name);
}

std::string replay_file(const std::string& name) {
    return fmt::format("{}/{}", replays_folder, name);
}

std::string card_file(const std::string& name) {
    return fmt::format("{}/{}", history_folder, name);
}

std::set<std::string> names_listed(std::string_view listing) {
    std::set<std::string> names;
    for (const auto line : std::views::split(listing, '\n')) {
        if (std::string name{line.begin(), line.end()}; name.ends_with(".json")) {
            names.insert(std::move(name));
        }
    }
    return names;
}

std::optional<std::string> name_in_runs(const std::string& file) {
    const std::string folder = run_file("");
    return file.starts_with(folder) ? std::optional{file.substr(folder.size())} : std::nullopt;
}

ui::RunCard card_of(const Run& run) {
    ui::RunCard card = ui::card_for(run.view(), enum_name(run.origin().mode), run.origin().seed);
    const Pack& pack = *run.view().pack;
    card.pack = run.origin().pack;
    if (const LaterStartId start = pack.later_starts.find(run.origin().start)) {
        card.start = pack[start].floor;
    }
    card.score = score_of(pack, run.world());
    for (const Chapter& chapter : run.world().chronicle) {
        card.lows.push_back(
            chapter.samples.empty() ? 100 : std::ranges::min(chapter.samples, {}, &Vitals::health).health);
    }
    for (const DeedId deed : deeds_done(pack, run.world())) {
        card.deeds.push_back(pack[deed].id);
    }
    return card;
}

std::string replay_text(const Run& run) {
    auto whole = save_run(run);
    return whole ? std::move(*whole) : write_recording(recording_of(run));
}

std::expected<Run, LoadFailure> run_from(const std::shared_ptr<const Pack>& pack, const Stored& file) {
    if (file.result == Stored::Result::done) {
        return load_in_its_edition(pack, file.bytes);
    }
    const bool is_gone = file.result == Stored::Result::missing;
    return std::unexpected{LoadFailure{LoadFailure::Kind::not_a_run,
                                       is_gone ? "is no longer there" : "could not be read: " + file.bytes}};
}

void list_runs(PendingRequests& requests, std::shared_ptr<const Pack> pack, const OnListed& then) {
    const auto shelve = [pack = std::move(pack)](const std::string& name, const Stored& file) {
        const auto run = run_from(pack, file);
        if (run) {
            return StoredRun{name, card_of(*run), run->origin().pack, run->view().pack->edition};
        }
        const LoadFailure& why = run.error();
        return StoredRun{name, std::unexpected{fmt::format("{} {}.", name, why.message)},
                         why.kind == LoadFailure::Kind::other_pack ? std::optional{why.pack} : std::nullopt};
    };
    list_shelf(requests, runs_folder, shelve, then);
}

void list_history(PendingRequests& requests, const OnListed& then) {
    const auto shelve = [](const std::string& name, const Stored& file) {
        StoredRun run{replay_of_card(name), std::unexpected{name}};
        if (auto card = record_from<ui::RunCard>(name, file.bytes)) {
            run.pack = card->pack;
            run.card = std::move(*card);
        }
        return run;
    };
    list_shelf(requests, history_folder, shelve, then);
}

void add_to_history(PendingRequests& requests, const std::string& name, const Run& run, std::string day,
                    OnStored then) {
    ui::RunCard card = card_of(run);
    card.day = std::move(day);
    auto write_card = [&requests, name, text = record_text(card),
                       then = std::move(then)](const Stored& replay) {
        if (replay.result == Stored::Result::done) {
            requests.store(Storage::Verb::write, card_file(name), then, text);
        } else {
            then(replay);
        }
    };
    requests.store(Storage::Verb::write, replay_file(name), std::move(write_card), replay_text(run));
}

void remove_from_history(PendingRequests& requests, const std::vector<std::string>& replays,
                         const std::function<void(const Removal&)>& then) {
    const auto removal = std::make_shared<Removal>();
    const auto cards = std::make_shared<std::vector<std::string>>();
    const auto after_replay = [removal, cards](const std::string& replay, const Stored& stored) {
        if (stored.result == Stored::Result::failed) {
            removal->failure = stored.bytes;
        } else {
            cards->push_back(std::string{history_folder} + replay.substr(replays_folder.size()));
        }
    };
    const auto after_card = [removal](const std::string& card, const Stored& stored) {
        if (stored.result == Stored::Result::failed) {
            removal->failure = stored.bytes;
        } else {
            removal->gone.insert(replay_of_card(card));
        }
    };
    requests.for_each_file(Storage::Verb::remove, replays, after_replay, [=, &requests] {
        requests.for_each_file(Storage::Verb::remove, *cards, after_card,
                               [removal, then] { then(*removal); });
    });
}

void remove_run(PendingRequests& requests, const std::string& file) {
    requests.store(Storage::Verb::remove, file + std::string{previous_ending});
    requests.store(Storage::Verb::remove, file);
}

}  // namespace wickdelve::app
