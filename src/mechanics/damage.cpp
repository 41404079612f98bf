#include "mechanics/damage.hpp"

#include "content/model/effect.hpp"

namespace wickdelve {
namespace {

/// A stat and every edge of it that holds against this opponent.
int with_edges(const Pack& pack, const Fighter& self, const Fighter& other, int stat, Change Edge::* part) {
    for (const Traits* traits : self.traits.parts) {
        for (const Edge& edge : traits->edges) {
            if (edge.*part != 0 && holds(pack, edge.when, &self, &other)) {
                stat = std::clamp(stat + edge.*part, Change::least, Change::most);
            }
        }
    }
    return stat;
}

}  // namespace

int blow_damage(const Pack& pack, const Fighter& attacker, const Fighter& defender, int roll, bool lunging) {
    if (attacker.attack->damage.most == 0) {
        return 0;
    }
    int damage = roll + with_edges(pack, attacker, defender, attacker.traits.stats.damage, &Edge::damage);
    if (defender.is(Circumstance::unaware)) {
        damage *= std::max(pack.laws.sneak_multiplier + attacker.traits.stats.sneak_multiplier, 1);
    } else if (lunging) {
        damage *= pack.laws.tuning.lunge_multiplier;
    }
    damage -= with_edges(pack, defender, attacker, defender.traits.stats.armour, &Edge::armour);
    return resisted(defender.traits, attacker.attack->element, std::max(damage, 1));
}

Amount blow_range(const Pack& pack, const Fighter& attacker, const Fighter& defender, bool lunging) {
    const Amount roll = attacker.attack->damage;
    return {blow_damage(pack, attacker, defender, roll.least, lunging),
            blow_damage(pack, attacker, defender, roll.most, lunging)};
}

int resisted(const TraitSum& defender, ElementId element, int damage) {
    const int percent = defender.resistance_to(element);
    return percent == 100 || damage <= 0 ? 0 : std::max(scaled(damage, -percent), 1);
}

Amount effect_range(const Effect& effect, const TraitSum& defender) {
    const auto* damage = std::get_if<effect::Damage>(&effect.kind);
    if (damage == nullptr) {
        return {};
    }
    return {effect.chance < 100 ? 0 : resisted(defender, damage->element, damage->amount.least),
            resisted(defender, damage->element, damage->amount.most)};
}

}  // namespace wickdelve
