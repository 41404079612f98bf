// Striking, shooting and aiming abilities. The player and monsters fight alike.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

void strike(Play& play, Actor& attacker, Actor& victim, bool lunging = false);

/// Carries out what `blow_for_step` found.
void deal_blow(Play& play, Actor& attacker, Point step, const Blow& blow);

/// With a ranged attack.
void shoot(Play& play, Actor& attacker, Point target);

/// Aims an ability, and returns the shot that it made.
Shot use_ability(Play& play, Actor& user, const Ability& ability, Point target);

/// Lets an ability's effects loose along a shot that has already been traced.
void deliver(Play& play, Actor& user, const Ability& ability, const Shot& shot);

}  // namespace wickdelve
