// The screens of death and of victory.
#pragma once

#include "ui/drawing/log.hpp"
#include "ui/menus/run_card.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

/// An item whose callback is empty is left out.
struct Ending {
    RunCard card;
    std::string victory_text;
    std::vector<LogEntry> last_messages;  ///< oldest first
    Callback undo;
    Callback new_run;
    Callback replay;
    Callback share;
    Callback export_run;
    Callback to_title;
};

void open_ending(Ui& ui, Ending ending);

}  // namespace wickdelve::ui
