// Where runs are kept. Each has files of its own, so two games at once never write the same one:
// runs/NAME while it goes on, and then replays/NAME with its card in history/NAME.
#pragma once

#include <set>

#include "app/storage/pending_requests.hpp"
#include "run/run.hpp"
#include "ui/menus/run_card.hpp"

namespace wickdelve::app {

inline constexpr std::string_view runs_folder = "runs";
inline constexpr std::string_view history_folder = "history";
inline constexpr std::string_view previous_ending = ".previous";

/// A file name that sorts by time.
std::string new_run_name(std::int64_t unix_ms, std::uint64_t random);

std::string run_file(const std::string& name);
std::string replay_file(const std::string& name);
std::string card_file(const std::string& name);

/// The names of runs in the listing of a folder.
std::set<std::string> names_listed(std::string_view listing);

/// None for a file that is the player's own.
std::optional<std::string> name_in_runs(const std::string& file);

ui::RunCard card_of(const Run& run);

/// The run's file or, if that would be too large to open, its recording alone.
std::string replay_text(const Run& run);

/// A run, or what is wrong with its file in words that follow the file's name.
std::expected<Run, LoadFailure> run_from(const std::shared_ptr<const Pack>& pack, const Stored& file);

struct StoredRun {
    std::string file;
    std::expected<ui::RunCard, std::string> card;
    std::optional<std::string> pack;  ///< the name of the one that it needs; none if it is too damaged to say
    int edition = 0;                  ///< of a run under way that opens
};

struct RunList {
    std::vector<StoredRun> runs;         ///< newest first
    std::optional<std::string> failure;  ///< why the folder could not be listed
};

using OnListed = std::function<void(RunList)>;

void list_runs(PendingRequests& requests, std::shared_ptr<const Pack> pack, const OnListed& then);

/// Each `file` is a replay's.
void list_history(PendingRequests& requests, const OnListed& then);

/// Writes the replay and then its card. `then` gets the first failure, or else the last answer.
void add_to_history(PendingRequests& requests, const std::string& name, const Run& run, std::string day,
                    OnStored then);

struct Removal {
    std::set<std::string> gone;          ///< the replays' files
    std::optional<std::string> failure;  ///< why any others are not
};

/// Each card goes after its replay, so that no replay is left that the history does not show.
void remove_from_history(PendingRequests& requests, const std::vector<std::string>& replays,
                         const std::function<void(const Removal&)>& then);

/// With the save before it.
void remove_run(PendingRequests& requests, const std::string& file);

}  // namespace wickdelve::app
