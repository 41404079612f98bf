// Dread, which is the price of darkness, and the shades that it calls.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Past the calm first level.
bool is_in_dread(const Play& play);

void change_dread(Play& play, int hundredths);

/// Any light halts dread, but only the player's own flame drains it.
void feel_dread(Play& play);

}  // namespace wickdelve
