// Looking at a cell: a card that says what is there, what it does, and the odds.
#pragma once

#include "ui/control/control.hpp"
#include "ui/words/examine.hpp"

namespace wickdelve::ui {

/// Starts on the nearest thing in view.
void open_look(Ui& ui, Control& control);

/// The text interface is only told what is there, and stays on the map.
void look_at(Ui& ui, Control& control, Point tile);

}  // namespace wickdelve::ui
