// Says that the prologue is practice, wherever a player might think otherwise.
#pragma once

#include "view/view.hpp"

namespace wickdelve::ui {

bool is_in_prologue(const View& view);

/// For a brazier's offer. These two are empty outside the prologue.
std::string boon_is_on_loan(const View& view);

/// For the log, if the player were now to leave it.
std::string farewell_to_prologue(const View& view);

}  // namespace wickdelve::ui
