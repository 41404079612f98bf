// The page on which a bot plays, run after run, for someone who wants to see the game before trying it.
#pragma once

#include "ui/widgets/menu.hpp"
#include "view/event.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// A bot's game, as the app lends it.
struct Demo {
    std::function<const View&()> view;
    std::function<std::string()> caption;
    std::function<void()> restart;  ///< on a new seed

    /// The bot's next command. None once its run has ended, or if it has found no way on.
    std::function<std::optional<Events>()> step;

    Callback take_over;
};

void open_demo(Ui& ui, Demo demo);

}  // namespace wickdelve::ui
