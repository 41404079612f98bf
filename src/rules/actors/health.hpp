// Wounds, healing and death.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// `damage` is what is left after armour and resistance.
void hurt(Play& play, Actor& victim, int damage, ElementId element, const Cause& cause);

void heal(Play& play, Actor& actor, int amount);

}  // namespace wickdelve
