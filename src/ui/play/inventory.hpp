// What the player carries: the pack, and what can be done with each item in it.
#pragma once

#include "ui/control/control.hpp"

namespace wickdelve::ui {

void open_pack(Ui& ui, Control& control);

/// The pack again, with the lantern's oil, and what is best thrown first.
void open_throw(Ui& ui, Control& control);

/// The last throw or use once more, not yet aimed. None if there was none, or the item has run out.
std::optional<Command> command_to_repeat(const Control& control);

/// "Throw dart". Empty if there is nothing to repeat.
std::string repeat_label(const Control& control);

/// What takes a target is aimed afresh.
void repeat_last_use(Ui& ui, Control& control);

}  // namespace wickdelve::ui
