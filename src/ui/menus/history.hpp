// The list of finished runs.
#pragma once

#include "ui/menus/run_card.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

/// An item whose deed is empty is left out.
struct PastRun {
    RunCard card;
    Callback replay;
    Callback same_seed;
    Callback share;
    Callback export_run;
};

/// `runs` are newest first. `unreadable` counts those that are left out, and `elsewhere` has a line for
/// the runs of each other pack.
void open_history(Ui& ui, const std::vector<PastRun>& runs, int unreadable,
                  const std::vector<std::string>& elsewhere);

}  // namespace wickdelve::ui
