// Pages that tell what the player already knows. None takes a turn.
#pragma once

#include "ui/control/control.hpp"

namespace wickdelve::ui {

void open_messages(Ui& ui, Control& control);
void open_discoveries(Ui& ui, Control& control);
void open_character(Ui& ui, Control& control);

/// The scene in words. The text interface is only told it.
void open_description(Ui& ui, Control& control);

/// Remembered items and places, to travel to.
void open_search(Ui& ui, Control& control);
void open_travel(Ui& ui, Control& control, const std::vector<Landmark>& places);

/// Asks which of the floor's two stairs to walk to, and says what is below each.
void open_stairs(Ui& ui, Control& control);

}  // namespace wickdelve::ui
