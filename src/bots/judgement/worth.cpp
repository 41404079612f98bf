#include "bots/judgement/worth.hpp"

#include <cmath>

#include "content/model/effect.hpp"

namespace wickdelve::bots {
namespace {

constexpr double typical_blow = 3;
constexpr double worth_of_a_point_of_damage = 4;
constexpr double worth_of_a_point_of_armour = 6;
constexpr double worth_of_a_charge = 1.5;
constexpr double harm_of_a_fall = 10;

/// Of hearing what somebody has to offer, and of picking up what is never carried.
constexpr double worth_of_a_question = 6;

/// Dread that is cleared can be spent again, where it is worth more than it costs.
constexpr double urgency_of_calm = 1.5;
constexpr int usual_dread = 20;

/// How often a condition is taken to hold.
constexpr double share_of_the_time = 0.35;

constexpr double turns_for_one_of_fighting = 5;

/// Few fights last longer, so turns beyond these add nothing.
constexpr int turns_that_matter = 5;

/// Terrain can make terrain, in a ring.
constexpr int deepest_chain = 3;

double chained_harm(const Pack& pack, const Effects& effects, int depth);

double terrain_harm(const Pack& pack, const Terrain& terrain, int depth) {
    const double fire = terrain.gives && terrain.is_harmful ? typical_blow : 0;
    return (terrain.footing == Footing::chasm ? harm_of_a_fall : fire) +
           chained_harm(pack, terrain.on_enter, depth) + chained_harm(pack, terrain.each_turn, depth) +
           (chained_harm(pack, terrain.on_end, depth) / 2);
}

double touch_harm(const Pack& pack, ElementId element, int depth) {
    double worst = 0;
    for (const Reaction& reaction : pack.reactions.entries) {
        if (reaction.element == element && !reaction.terrain) {
            const double likelihood = reaction.when.empty() ? 1 : share_of_the_time * share_of_the_time;
            worst = std::max(worst, likelihood * chained_harm(pack, reaction.effects, depth));
        }
    }
    return worst;
}

double chained_harm(const Pack& pack, const Effects& effects, int depth) {
    if (depth > deepest_chain) {
        return 0;
    }
    const Match harm{
        [](const effect::Damage& damage) { return mean(damage.amount); },
        [&](const effect::Status& inflict) {
            const Status& status = pack[inflict.status];
            return std::min<int>(inflict.turns, turns_that_matter) *
                   (damage_a_turn(status) + (hindrance(status) * typical_blow));
        },
        [](const effect::Push& push) { return push.cells > 0 ? 1.0 + (push.cells / 2.0) : 0.0; },
        [&](const effect::Touch& touch) { return touch_harm(pack, touch.element, depth + 1); },
        [&](const effect::Terrain& place) { return terrain_harm(pack, pack[place.terrain], depth + 1); },
        [](const effect::Sway& sway) {
            return std::min<int>(sway.turns, turns_that_matter) * typical_blow / 2;
        },
        [](const effect::Noise& noise) { return noise.loudness / 8.0; },
        [](const effect::Oil& oil) { return std::max(-oil.change, 0) * worth_of_oil; },
        [](const effect::Summon& summon) { return summon.count * typical_blow; },
        [&](const effect::If& branch) {
            return std::max(chained_harm(pack, branch.then, depth),
                            chained_harm(pack, branch.otherwise, depth));
        },
        [](const auto& /*harmless*/) { return 0.0; },
    };
    double total = 0;
    for (const Effect& each : effects) {
        total += std::visit(harm, each.kind) * share(each.chance);
    }
    return total;
}

/// To the one who causes them, at a good moment.
double lasting_good(const Pack& pack, const Effects& effects) {
    const Match good{
        [](const effect::Heal& heal) { return mean(heal.amount); },
        [&](const effect::Status& inflict) {
            const Status& status = pack[inflict.status];
            return status.is_harmful
                       ? 0.0
                       : 1 + (status.traits.stats.armour * typical_blow) + status.traits.stats.speed;
        },
        [](const effect::Oil& oil) { return oil.change * worth_of_oil; },
        [](const effect::Teleport& teleport) {
            return teleport.journey == Journey::away ? 2 * typical_blow : 1.0;
        },
        [](const effect::Recharge& recharge) {
            return std::min<int>(recharge.charges, 3) * worth_of_a_charge;
        },
        [](const effect::Dread& dread) { return std::min<int>(-dread.change, usual_dread) * worth_of_calm; },
        [](const effect::Reveal& /*reveal*/) { return 2.0; },
        [](const effect::Identify& /*identify*/) { return 2.0; },
        [](const auto& /*other*/) { return 0.0; },
    };
    double total = 0;
    for (const Effect& each : effects) {
        total += std::visit(good, each.kind);
    }
    return total;
}

/// How often a moment comes on a floor, and matters.
double times_a_floor(Moment moment) {
    switch (moment) {
    case Moment::turn:
        return 30;
    case Moment::hit:
        return 5;
    case Moment::kill:
    case Moment::struck:
    case Moment::hurt:
    case Moment::set_down:
        return 3;
    case Moment::wait:
    case Moment::step:
    case Moment::shutter:
        return 0;
    default:
        return 1;
    }
}

double likelihood_of(const Conditions& conditions) {
    double likelihood = 1;
    for (const Condition& condition : conditions) {
        likelihood *= condition.is ? share_of_the_time : share_of_the_time / 3;
    }
    return likelihood;
}

double stats_worth(const Stats& stats) {
    return (stats.armour * worth_of_a_point_of_armour) + (stats.damage * worth_of_a_point_of_damage) +
           (stats.max_health * 0.5) - (stats.noise * 0.4) + (stats.night_sight * 1.0) +
           (stats.light_radius * 0.8) + (stats.sneak_multiplier * 1.5) + (stats.push * 0.4) +
           (stats.charges * 2.0) - (stats.oil_percent * 0.08) - (stats.dread_percent * 0.03) +
           (stats.lure_turns * 0.1) + (stats.healing_percent * 0.2) - (stats.boon_cost_percent * 0.06);
}

double attack_worth(const Pack& pack, const Attack& attack) {
    const double reach = attack.shape == Shape::ranged ? 1.5 : attack.shape == Shape::plain ? 1 : 1.15;
    const double blow = mean(attack.damage) + (harm_of(pack, attack.on_hit) / 3);
    return (blow * reach * worth_of_a_point_of_damage) - (attack.noise * 0.4);
}

}  // namespace

double need_of_oil(const View& view) {
    constexpr double oil_to_spare = 250;
    constexpr double need_when_dry = 4;
    return std::lerp(need_when_dry, 1.0, std::min(view.player.oil / oil_to_spare, 1.0));
}

int dread_limit(const Pack& pack) {
    const auto& levels = pack.laws.dread.levels;
    const auto first =
        std::ranges::find_if(levels, [](const DreadLevel& level) { return static_cast<bool>(level.calls); });
    return first == levels.end() ? Count::most : first->at.value;
}

double dread_a_turn(const View& view) {
    return view.pack->laws.dread.per_turn * share(100 + view.player.traits.stats.dread_percent);
}

double damage_a_turn(const Status& status) {
    double total = 0;
    for (const Trigger& trigger : status.traits.triggers) {
        for (const Effect& each : trigger.effects) {
            if (const auto* damage = std::get_if<effect::Damage>(&each.kind);
                damage != nullptr && trigger.on == Moment::turn) {
                total += mean(damage->amount);
            }
        }
    }
    return total;
}

double hindrance(const Status& status) {
    const auto has = [&](Flag flag) { return std::ranges::contains(status.traits.flags, flag); };
    if (has(Flag::stunned)) {
        return 1;
    }
    if (has(Flag::confused) || status.traits.stats.speed < 0) {
        return 0.4;
    }
    return has(Flag::held) || has(Flag::blind) ? 0.1 : 0;
}

double harm_of(const Pack& pack, const Effects& effects) {
    return chained_harm(pack, effects, 0);
}

double harm_of(const Pack& pack, const Terrain& terrain) {
    return terrain_harm(pack, terrain, 0);
}

int healing_of(const Effects& effects) {
    int total = 0;
    for (const Effect& each : effects) {
        if (const auto* heal = std::get_if<effect::Heal>(&each.kind); heal != nullptr && each.when.empty()) {
            total += heal->amount.least;
        }
    }
    return total;
}

bool moves_story_on(const Pack& pack, const Effects& effects) {
    const auto is_flag = [&](CounterId id) { return !pack[id].traits && !pack[id].is_harmful; };
    const Match moves{
        [&](const effect::Set& set) { return is_flag(set.counter); },
        [&](const effect::Add& add) {
            return is_flag(add.counter) && pack[add.counter].shows == Shows::never;
        },
        [&](const effect::End& end) { return pack[end.ending].wins; },
        [](const effect::Ask& /*ask*/) { return true; },
        [](const effect::Goto& /*destination*/) { return true; },
        [](const effect::Terrain& /*place*/) { return true; },
        [](const auto& /*other*/) { return false; },
    };
    return any_effect(effects, [&](const Effect& each) {
        return each.at == Anchor::asker || std::visit(moves, each.kind);
    });
}

double benefit_of(const View& view, const Effects& effects) {
    const PlayerView& player = view.player;
    const auto unknown = std::ranges::count(player.inventory, ItemId{}, &ItemView::kind);
    const Match benefit{
        [&](const effect::Heal& heal) {
            return std::min<double>(mean(heal.amount), player.max_health - player.health);
        },
        [&](const effect::Recharge& recharge) {
            return std::min<int>(recharge.charges, player.max_skill_charges - player.skill_charges) *
                   worth_of_a_charge;
        },
        [&](const effect::Identify& identify) {
            return std::min<double>(identify.count, static_cast<double>(unknown)) * 2;
        },
        [](const effect::Reveal& reveal) { return reveal.secret == Secret::map ? 3.0 : 1.0; },
        [&](const effect::Oil& oil) {
            const int room = player.lantern ? view.pack->laws.lantern->capacity - player.oil : 0;
            return std::clamp<int>(oil.change, 0, room) * worth_of_oil * need_of_oil(view);
        },
        [&](const effect::Dread& dread) {
            return std::min<int>(-dread.change, player.dread) * worth_of_calm * urgency_of_calm;
        },
        [&](const effect::Item& leave) { return worth_of(*view.pack, (*view.pack)[leave.item]); },
        [](const effect::Ask& /*ask*/) { return worth_of_a_question; },
        [&](const effect::Give& gift) {
            return gift.item ? worth_of(*view.pack, (*view.pack)[gift.item]) : worth_of_a_question;
        },
        [&](const effect::If& branch) {
            return std::max(benefit_of(view, branch.then), benefit_of(view, branch.otherwise));
        },
        [](const auto& /*other*/) { return 0.0; },
    };
    double total = 0;
    for (const Effect& each : effects) {
        total += std::visit(benefit, each.kind);
    }
    return total;
}

double worth_of(const Pack& pack, const Traits& traits) {
    double total =
        stats_worth(traits.stats) + (0.8 * static_cast<double>(traits.flags.size() + traits.immune.size()));
    for (const Resistance& resistance : traits.resists) {
        total += share(resistance.percent);
    }
    for (const Edge& edge : traits.edges) {
        total += likelihood_of(edge.when) *
                 ((edge.damage * worth_of_a_point_of_damage) + (edge.armour * worth_of_a_point_of_armour));
    }
    for (const Trigger& trigger : traits.triggers) {
        double each_time = 0;
        for (const Effect& each : trigger.effects) {
            const Effects one{each};
            // Harm that comes every turn matters only while there is a foe to take it.
            const double harm =
                harm_of(pack, one) / (trigger.on == Moment::turn ? turns_for_one_of_fighting : 2);
            each_time += (harm + lasting_good(pack, one)) * likelihood_of(each.when);
        }
        total += each_time * times_a_floor(trigger.on) * likelihood_of(trigger.when) * share(trigger.chance) /
                 trigger.every;
    }
    return total;
}

double worth_of(const Pack& pack, const Item& item) {
    double in_use = item.on_impact.empty() ? 0 : harm_of(pack, item.on_impact) / 2;
    if (item.use) {
        const bool harms_foes =
            item.use->aim != Aim::self || std::ranges::any_of(item.use->effects, [](const Effect& each) {
                return each.affects != Affects::anyone;
            });
        const double harm = harms_foes ? harm_of(pack, item.use->effects) / 2 : 0;
        in_use =
            std::max(in_use, (lasting_good(pack, item.use->effects) + harm) * std::max<int>(item.charges, 1));
    }
    return in_use + worth_of(pack, item.traits) + (item.attack ? attack_worth(pack, *item.attack) : 0) +
           (item.oil * worth_of_oil) + (item.on_pick_up.empty() ? 0 : worth_of_a_question) +
           (item.beam / 6.0);
}

double worth_in_stealth(const Traits& traits) {
    const auto worth_if = [&](Flag flag, double worth) {
        return std::ranges::contains(traits.flags, flag) ? worth : 0;
    };
    const Stats& stats = traits.stats;
    return worth_if(Flag::silent, 4) + worth_if(Flag::hidden_light, 8) + worth_if(Flag::senses_minds, 4) +
           worth_if(Flag::scentless, 1) + stats.night_sight - (std::max(stats.noise.value, -2) * 1.2) -
           (stats.dread_percent * 0.05);
}

}  // namespace wickdelve::bots
