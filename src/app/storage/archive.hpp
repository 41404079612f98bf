// One file that holds all that a player has done: the towns, the history and the runs.
#pragma once

#include "app/storage/progress.hpp"
#include "app/storage/record.hpp"

namespace wickdelve::app {

struct Archive {
    /// Each text is a whole file, or empty. A run has either `save`, or else `card` and perhaps `replay`.
    struct Entry {
        std::string name;  ///< of its files
        std::string save;
        std::string card;
        std::string replay;
        WICKDELVE_FIELDS(name, save, card, replay)
    };

    struct PackTown {
        std::string pack;
        ui::Town town;
        WICKDELVE_FIELDS(pack, town)
    };

    std::string format = "wickdelve-archive";
    std::vector<PackTown> towns;
    std::vector<std::string> hints_seen;
    std::vector<Entry> runs;  ///< newest first
    WICKDELVE_FIELDS(format, towns, hints_seen, runs)
};

/// Whether the file says that it is one, even if it is damaged.
bool is_archive(std::string_view bytes);

/// Whether an entry may have this name, which is then safe as the name of a file.
bool is_run_name(std::string_view name);

/// `name` is only for the message. Every name in what it returns passes `is_run_name`.
std::expected<Archive, Unreadable> read_archive(std::string_view name, std::string_view bytes);

/// Takes out the oldest replays until the file would be within `most_bytes`. Returns how many went.
int trim_archive(Archive& archive, std::size_t most_bytes);

/// Adds the towns and the hints, and takes nothing away.
void add_archive(Progress& progress, const Archive& archive);

}  // namespace wickdelve::app
