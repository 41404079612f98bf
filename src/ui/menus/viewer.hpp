// The page on which a replay is watched. Like the play page, it sees the game only as a View.
#pragma once

#include "ui/widgets/menu.hpp"
#include "view/event.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// A replay, as the app lends it. A position counts commands.
struct ReplayAccess {
    struct Floor {
        int position = 0;
        int depth = 0;
        std::string region;  ///< its name
    };

    std::function<const View&()> view;
    std::function<int()> position;
    std::function<Events()> step;
    std::function<Events(int)> seek;  ///< gives the messages that led up to there
    int length = 0;
    std::vector<Floor> floors;  ///< never empty, and the first is at 0
    std::string caption;

    Callback take_over;
    Callback share;  ///< may be empty
    Callback export_run;
    Callback close;
};

/// It starts paused.
void open_viewer(Ui& ui, ReplayAccess replay);

}  // namespace wickdelve::ui
