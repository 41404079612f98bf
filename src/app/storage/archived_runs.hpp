// Between the runs in storage and those in an archive.
#pragma once

#include "app/storage/archive.hpp"
#include "app/storage/pending_requests.hpp"

namespace wickdelve::app {

struct Gathered {
    std::vector<Archive::Entry> runs;
    std::optional<std::string> failure;  ///< why some could not be read
};

/// Every run in progress and in the history, of every pack.
void gather_runs(PendingRequests& requests, const std::function<void(Gathered)>& then);

struct Unpacked {
    int added = 0;
    int known = 0;
    std::vector<std::string> faults;  ///< a sentence for each run that was damaged, or could not be written
};

/// Writes those that are not there. A save that has been played further than the one here is added beside it.
void unpack_runs(PendingRequests& requests, std::vector<Archive::Entry> runs,
                 const std::function<void(const Unpacked&)>& then);

}  // namespace wickdelve::app
