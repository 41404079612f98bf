// All that the interface has of a game: a View to read, and a way to give it Commands.
#pragma once

#include <expected>
#include <functional>
#include <string>

#include "ui/input/action.hpp"
#include "view/command.hpp"
#include "view/event.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// The game being played, as the app lends it.
struct GameAccess {
    std::function<const View&()> view;

    /// Carries a command out, or gives the reason why not. It must not open or close pages.
    std::function<std::expected<Events, std::string>(const Command&)> act;

    /// `menu`, `undo`, `new_dungeon` or `quit`. Esc is `quit` in roam, and else `menu`.
    std::function<void(Action)> on_action;

    /// The run has been won or lost, and its last moment has been shown.
    std::function<void()> on_end;

    /// Opens the console or, given words, does what they ask of it. Empty where there is none.
    std::function<void(std::string_view)> console;

    /// The letters of the items carried, as they were saved, and a way to have them saved.
    std::string item_letters;
    std::function<void(std::string)> keep_item_letters;

    std::string caption;  ///< at the foot of the sidebar: "seed 7"
    bool can_undo = false;
    bool can_make_dungeon = false;
};

}  // namespace wickdelve::ui
