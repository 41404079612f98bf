#include "bots/tactician/terms.hpp"

#include "bots/judgement/worth.hpp"
#include "bots/tactician/light_guess.hpp"
#include "content/model/effect.hpp"
#include "mechanics/damage.hpp"

namespace wickdelve::bots {
namespace {

/// The parts of these harms that come to pass.
constexpr double share_of_marks_taken = 0.25;
constexpr double share_of_after_effects = 0.7;

constexpr double least_progress = 0.5;

Fighter lit_as(Fighter fighter, std::uint32_t light) {
    fighter.circumstances =
        (fighter.circumstances & ~light_circumstances & ~bit_of(Circumstance::unaware)) | light;
    return fighter;
}

double sniping_of(const Pack& pack, const Fighter& foe, const Fighter& player) {
    double harm = 0;
    for (const Behaviour& each : pack[foe.kind].behaviours) {
        if (const auto* cast = std::get_if<behaviour::Cast>(&each.kind)) {
            const double taken = cast->warning.empty() ? 1 : share_of_marks_taken;
            const bool is_used = cast->at != Quarry::lantern &&
                                 (cast->at != Quarry::player || holds(pack, cast->when, &foe, &player));
            const double mending = cast->at == Quarry::hurt_ally ? healing_of(cast->ability.effects) : 0;
            harm +=
                is_used ? taken * (harm_of(pack, cast->ability.effects) + mending) / (cast->cooldown + 2) : 0;
        } else if (const auto* alarm = std::get_if<behaviour::RaiseAlarm>(&each.kind)) {
            harm += 2.0 / std::max<int>(alarm->turns, 1);
        }
    }
    return harm;
}

/// The health that `foe` loses each turn to the triggers of `owner`, which is itself or the player.
double wear_on(const Pack& pack, const Fighter& foe, const Fighter& owner) {
    double wear = 0;
    for (const Traits* part : owner.traits.parts) {
        for (const Trigger& trigger : part->triggers) {
            if (trigger.on != Moment::turn || !holds(pack, trigger.when, &owner, nullptr)) {
                continue;
            }
            for (const Effect& each : trigger.effects) {
                const bool reaches =
                    &owner == &foe ? part == &pack[foe.kind].traits
                                   : each.affects == Affects::foes && foe.is(Circumstance::in_lantern_light);
                const auto* heal = std::get_if<effect::Heal>(&each.kind);
                if (reaches && holds(pack, each.when, &owner, &foe)) {
                    wear += (heal != nullptr ? -mean(heal->amount) : mean(effect_range(each, foe.traits))) /
                            trigger.every;
                }
            }
        }
    }
    return wear;
}

double harm_of_bowling(const Pack& pack, const Fighter& player, const Fighter& foe) {
    double harm = 0;
    for (const Traits* part : player.traits.parts) {
        for (const Trigger& trigger : part->triggers) {
            if (trigger.on != Moment::set_down || !holds(pack, trigger.when, &player, nullptr)) {
                continue;
            }
            for (const Effect& each : trigger.effects) {
                harm += mean(effect_range(each, foe.traits));
            }
        }
    }
    return harm;
}

}  // namespace

Terms terms_with(const View& view, const MonsterView& foe, std::uint32_t on_player, std::uint32_t on_foe) {
    const Pack& pack = *view.pack;
    const Monster& kind = pack[foe.kind];
    const Fighter me = lit_as(static_cast<const Fighter&>(view.player), on_player);
    Fighter it = lit_as(static_cast<const Fighter&>(foe), on_foe);
    const bool is_frozen = kind.does<behaviour::FreezeInLight>() != nullptr && !it.is(Circumstance::in_dark);
    const Amount blow = blow_range(pack, it, me);
    Terms terms{
        .blow = is_frozen ? 0 : mean(blow) + (harm_of(pack, kind.attack.on_hit) * share_of_after_effects),
        .worst_blow = is_frozen ? 0.0 : blow.most,
        .sniping = sniping_of(pack, it, me),
        .my_blow = std::max(mean(blow_range(pack, me, it)) + wear_on(pack, it, it) + wear_on(pack, it, me),
                            least_progress)};
    terms.my_bowl = harm_of_bowling(pack, me, it);
    // Every other turn goes in taking it up again.
    terms.my_blow = std::max(terms.my_blow, terms.my_bowl / 2);
    it.circumstances |= bit_of(Circumstance::unaware);
    terms.my_sneak_blow = mean(blow_range(pack, me, it));
    return terms;
}

bool snuffs(const Monster& kind) {
    return std::ranges::any_of(kind.attack.on_hit, [](const Effect& each) {
        return std::holds_alternative<effect::Snuff>(each.kind);
    });
}

}  // namespace wickdelve::bots
