// Terrain that answers to the light on it, or to whatever stands on it.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Tests the sensors within the pack's `sight_limit` of the player. All see the floor as it was before any
/// fired: their effects wait for `settle`.
void test_sensors(Play& play);

}  // namespace wickdelve
