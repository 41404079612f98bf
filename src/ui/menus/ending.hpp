// The screens of death and of victory.
#pragma once

#include "ui/drawing/log.hpp"
#include "ui/menus/report/report.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

/// An item whose callback is empty is left out.
struct LastScreen {
    RunCard card;
    std::string victory_text;
    std::optional<Ending> own;  ///< the pack's, with its text filled in, if an effect ended the run
    std::string counted_score;
    std::vector<LogEntry> last_messages;  ///< oldest first
    std::optional<Report> report;         ///< in a game that has scoring
    Callback undo;
    Callback new_run;
    Callback town;
    Callback copy_result;
    Callback replay;
    Callback share;
    Callback export_run;
    Callback to_title;
};

/// For `LastScreen::own`.
std::optional<Ending> own_ending(const View& view);

void open_ending(Ui& ui, LastScreen ending);

}  // namespace wickdelve::ui
