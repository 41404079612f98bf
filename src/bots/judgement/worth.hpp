// What things are worth to a player, read from their effects. The unit is a point of health; for gear and
// boons, it is the health that they save on one floor. These are rules of thumb, not sums that the game does.
#pragma once

#include "view/view.hpp"

namespace wickdelve::bots {

inline constexpr double worth_of_oil = 0.06;

/// Of each point of dread that is not run up.
inline constexpr double worth_of_calm = 0.05;

inline double mean(Amount amount) {
    return (amount.least + amount.most) / 2.0;
}

inline double share(int percent) {
    return percent / 100.0;
}

/// How many times its usual worth oil has, with what is left in the lantern.
double need_of_oil(const View& view);

/// The dread at which something first comes.
int dread_limit(const Pack& pack);

/// In the dark.
double dread_a_turn(const View& view);

/// The damage that a status does each turn.
double damage_a_turn(const Status& status);

/// The part of its attacks that a creature with the status does not make.
double hindrance(const Status& status);

/// To an ordinary creature on the cell.
double harm_of(const Pack& pack, const Effects& effects);
double harm_of(const Pack& pack, const Terrain& terrain);

int healing_of(const Effects& effects);

/// Whether the effects do something whose worth cannot be read from them: talk, a flag, a lever or a journey.
bool moves_story_on(const Pack& pack, const Effects& effects);

/// To the player as they are now, outside a fight.
double benefit_of(const View& view, const Effects& effects);

double worth_of(const Pack& pack, const Traits& traits);

/// Worn or wielded if it has a slot, and otherwise carried.
double worth_of(const Pack& pack, const Item& item);

/// What the traits are worth besides, to one who would rather not be noticed.
double worth_in_stealth(const Traits& traits);

}  // namespace wickdelve::bots
