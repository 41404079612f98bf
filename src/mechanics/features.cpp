#include "mechanics/features.hpp"

#include "content/model/effect.hpp"

namespace wickdelve {
namespace {

template <class Kind>
bool braziers_do(const Pack& pack) {
    return has_effect<Kind>(pack.laws.brazier.on_light) && pack.has_braziers();
}

template <class Kind>
bool triggers_effect(const Traits& traits, std::initializer_list<Moment> moments) {
    return std::ranges::any_of(traits.triggers, [&](const Trigger& trigger) {
        return std::ranges::contains(moments, trigger.on) && has_effect<Kind>(trigger.effects);
    });
}

/// By what the player is, and not by what the player may come to carry.
template <class Kind>
bool player_triggers(const Pack& pack, std::initializer_list<Moment> moments) {
    return std::ranges::any_of(
               pack.callings.entries,
               [&](const Calling& each) { return triggers_effect<Kind>(each.traits, moments); }) ||
           std::ranges::any_of(pack.counters.entries, [&](const Counter& each) {
               return each.traits && triggers_effect<Kind>(*each.traits, moments);
           });
}

}  // namespace

bool has_flint(const Pack& pack) {
    return pack.laws.lantern && !pack.laws.lantern->flint.empty();
}

bool has_slicks(const Pack& pack) {
    return pack.laws.lantern && !pack.laws.lantern->slick.effects.empty();
}

bool can_brighten(const Pack& pack) {
    return has_lantern(pack) && pack.settings.entries.size() > 2;
}

bool has_ranged_weapons(const Pack& pack) {
    return pack.laws.player.unarmed.shape == Shape::ranged ||
           std::ranges::any_of(pack.items.entries, [](const Item& item) {
               return item.attack && item.attack->shape == Shape::ranged;
           });
}

bool has_skills(const Pack& pack) {
    return std::ranges::any_of(pack.callings.entries,
                               [](const Calling& each) { return each.skill.charges > 0; });
}

bool offers_boons(const Pack& pack) {
    const BrazierLaws& laws = pack.laws.brazier;
    return has_lantern(pack) || laws.paid_in || !laws.needs_lantern;
}

bool braziers_heal(const Pack& pack) {
    return braziers_do<effect::Heal>(pack);
}

bool braziers_recharge(const Pack& pack) {
    return braziers_do<effect::Recharge>(pack);
}

bool braziers_identify(const Pack& pack) {
    return braziers_do<effect::Identify>(pack);
}

bool braziers_calm(const Pack& pack) {
    return braziers_do<effect::Dread>(pack);
}

bool has_remedies(const Pack& pack) {
    return std::ranges::any_of(pack.items.entries, [](const Item& item) {
        return item.use && has_effect<effect::Heal>(item.use->effects);
    });
}

bool time_heals(const Pack& pack) {
    return player_triggers<effect::Heal>(pack, {Moment::turn, Moment::wait});
}

bool kills_earn(const Pack& pack) {
    return player_triggers<effect::Add>(pack, {Moment::kill}) ||
           std::ranges::any_of(pack.monsters.entries, [](const Monster& each) {
               return triggers_effect<effect::Add>(each.traits, {Moment::death});
           });
}

bool has_announced_attacks(const Pack& pack) {
    return std::ranges::any_of(pack.monsters.entries, [](const Monster& monster) {
        return std::ranges::any_of(monster.behaviours, [](const Behaviour& each) {
            const std::optional<SpecialAttack> attack = each.special_attack();
            return attack && !attack->warning.empty();
        });
    });
}

}  // namespace wickdelve
