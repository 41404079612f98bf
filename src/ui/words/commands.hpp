// What each action is called in the game that is being played.
#pragma once

#include "ui/input/action.hpp"

namespace wickdelve {
struct Pack;
}

namespace wickdelve::ui {

/// Whether the game has the lantern that an action works.
bool has_use_for(const Pack& pack, Action action);

struct ActionWords {
    std::string word;  ///< to type
    std::string label;
    std::string about;
};

/// In the pack's own words, and with nothing that it lacks. With no pack, as they are in `ActionInfo`.
ActionWords words_for(const Pack* pack, Action action);

}  // namespace wickdelve::ui
