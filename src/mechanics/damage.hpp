// How much a blow or an effect hurts.
#pragma once

#include "mechanics/fighter.hpp"

namespace wickdelve {

/// What a blow does when the attack's range rolled `roll`: multiplied against the unaware and by a lunge,
/// less armour and resistance, and at least 1 unless the defender is immune.
int blow_damage(const Pack& pack, const Fighter& attacker, const Fighter& defender, int roll,
                bool lunging = false);

Amount blow_range(const Pack& pack, const Fighter& attacker, const Fighter& defender, bool lunging = false);

/// What is left of `damage` after resistance.
int resisted(const TraitSum& defender, ElementId element, int damage);

/// What an effect does to a creature that it takes in; none unless it is damage.
Amount effect_range(const Effect& effect, const TraitSum& defender);

}  // namespace wickdelve
