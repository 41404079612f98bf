// The menu of a run in progress.
#pragma once

#include "ui/menus/run_card.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

/// An item whose callback is empty is left out.
struct Pause {
    RunCard card;
    std::vector<screen::Text> terms;  ///< the rules of its winters and its lantern
    std::optional<std::string> save_failure;
    Callback undo;
    Callback console;
    Callback export_run;
    Callback to_title;
    Callback quit;
    Callback abandon;  ///< once the player has confirmed it
};

void open_pause(Ui& ui, const Pause& pause);

struct Unsaved {
    std::string cause;
    Callback export_run;
    Callback retry;
    Callback leave;
};

/// The player is leaving a run that could not be saved.
void open_unsaved(Ui& ui, const Unsaved& unsaved);

}  // namespace wickdelve::ui
