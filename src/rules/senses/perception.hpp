// Brings the View up to date with the world. This is the only way from the one to the other.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Doing it twice changes nothing, so a loaded game can begin with it.
void perceive(Play& play);

}  // namespace wickdelve
