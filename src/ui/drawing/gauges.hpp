// The player's state at a glance, as both the sidebar and the strip show it.
#pragma once

#include "ui/widgets/panel.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// Health, and oil and dread where the game has them. `is_brief` leaves out what a strip has no room for.
std::vector<Bar> bars_of(const View& view, bool is_brief);

/// "☼ low". The player must have a lantern.
screen::Phrase lantern_state(const View& view);

/// "set down, you are unlit": where the lantern is and how the player stands, if that is not plain. Else
/// empty.
screen::Phrase light_note(const View& view);

/// From 0, to 1 at the last of the pack's levels.
float dread_share(const View& view);

/// "●●○"
std::string pips(int left, int most);

}  // namespace wickdelve::ui
