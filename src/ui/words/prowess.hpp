// The player's damage and armour as they are now, with every edge that holds whatever the foe is.
#pragma once

#include "view/view.hpp"

namespace wickdelve::ui {

/// The player must have an attack.
Amount damage_now(const View& view);

int armour_now(const View& view);

}  // namespace wickdelve::ui
