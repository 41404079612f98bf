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
    std::optional<wickdelve::Ending>
        own;  ///< the pack's, with its text filled in, if an effect ended the run
    std::string counted_score;
    std::vector<LogEntry> last_messages;  ///< oldest first
    Callback undo;
    Callback new_run;
    Callback replay;
    Callback share;
    Callback export_run;
    Callback to_title;
};

/// For `Ending::own`.
std::optional<wickdelve::Ending> own_ending(const View& view);

void open_ending(Ui& ui, Ending ending);

}  // namespace wickdelve::ui
