// What light the player stands in.
#pragma once

#include <string>

#include "view/view.hpp"

namespace wickdelve::ui {

/// "lit by the lamp", or just "lit" if the source is not in sight. Empty where there is nothing to explain:
/// in the dark, in daylight and in the lantern's light.
std::string lit_by(const View& view);

}  // namespace wickdelve::ui
