// The list of finished runs.
#pragma once

#include <set>

#include "ui/menus/run_card.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct PastRun {
    std::string file;  ///< tells it from the others
    RunCard card;
};

struct History {
    using Use = std::function<void(const PastRun&)>;
    using OnDeleted = std::function<void(const std::set<std::string>& files)>;

    std::vector<PastRun> runs;           ///< newest first
    int unreadable = 0;                  ///< how many are left out
    std::vector<std::string> elsewhere;  ///< a line for the runs of each other pack
    int edition = latest_edition;        ///< a run of any other is marked
    Use replay;
    Use same_seed;
    Use copy_result;
    Use share;  ///< empty where there are no links
    Use export_run;
    Callback export_all;
    std::function<std::string(int days_ago)> day;

    /// Calls back with those that have gone.
    std::function<void(const std::vector<std::string>& files, OnDeleted then)> delete_runs;
};

/// A long history is shown a page at a time.
void open_history(Ui& ui, History history);

}  // namespace wickdelve::ui
