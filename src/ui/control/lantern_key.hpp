// Which setting each of the lantern's two keys chooses. Neither passes through a brighter setting on its way,
// since the brightest of a turn is the one that counts.
#pragma once

#include "assist/assist.hpp"

namespace wickdelve::ui {

/// A shuttered lantern opens to its dimmest light.
Advice shutter_or_open(const View& view);

/// One setting up, or from the brightest back to the dimmest light. A shuttered lantern opens wide.
Advice brighten_or_dim(const View& view);

}  // namespace wickdelve::ui
