// Putting on the gear that lies underfoot, with one key.
#pragma once

#include "ui/control/control.hpp"

namespace wickdelve::ui {

/// Picks it up and equips it. It stops between the two if the player is hurt.
void equip_from_floor(Ui& ui, Control& control);

}  // namespace wickdelve::ui
