#include "ui/words/odds.hpp"

#include "content/model/effect.hpp"
#include "mechanics/damage.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

/// So many of one kind of attack kill.
struct HitsToKill {
    Amount times;
    std::string noun;

    [[nodiscard]] std::string text() const {
        return range_text(times) + " " + noun + (times.most == 1 ? "" : "s");
    }
};

/// What a monster's effects do to the player, who is their target or else stands near. One that only may
/// happen counts towards the most.
Amount harm_to(const PlayerView& player, const Effects& effects, bool is_target) {
    Amount harm;
    for (const Effect& effect : effects) {
        if (effect.affects != Affects::allies &&
            (effect.radius > 0 || (is_target && effect.at == Anchor::target))) {
            const Amount more = effect_range(effect, player.traits);
            harm = {harm.least + more.least, harm.most + more.most};
        }
    }
    return harm;
}

std::optional<HitsToKill> deadliness_of(Amount harm, int health, std::string noun) {
    if (harm.most == 0) {
        return {};
    }
    const auto times = [health](int each) { return std::max((health + each - 1) / each, 1); };
    return HitsToKill{{times(harm.most), times(std::max(harm.least, 1))}, std::move(noun)};
}

/// Of its charges and what it casts, the one that could kill soonest.
std::optional<HitsToKill> heaviest_attack(const Monster& kind, const PlayerView& player) {
    std::optional<HitsToKill> heaviest;
    const auto weigh = [&](Amount harm, std::string noun) {
        auto each = deadliness_of(harm, player.health, std::move(noun));
        if (each && (!heaviest || each->times.least < heaviest->times.least)) {
            heaviest = std::move(each);
        }
    };
    for (const Behaviour& each : kind.behaviours) {
        if (const auto attack = each.special_attack(); attack && attack->effects != nullptr) {
            weigh(harm_to(player, *attack->effects, attack->is_aimed),
                  attack->is_charge ? "charge"
                                    : (attack->is_aimed && attack->reach > 1 ? "shot" : "heavy hit"));
        }
    }
    return heaviest;
}

/// The most that the statuses among the effects, such as poison, do in one turn.
int lingering_harm(const Pack& pack, const PlayerView& player, const Effects& effects) {
    int harm = 0;
    for (const Effect& effect : effects) {
        const auto* inflict = std::get_if<effect::Status>(&effect.kind);
        if (inflict == nullptr || effect.at != Anchor::target ||
            player.traits.is_immune_to(inflict->status)) {
            continue;
        }
        for (const Trigger& trigger : pack[inflict->status].traits.triggers) {
            harm += trigger.on == Moment::turn ? harm_to(player, trigger.effects, true).most : 0;
        }
    }
    return harm;
}

/// Its blows, with what each sets off, and at worst a turn of what each inflicts.
std::optional<HitsToKill> plain_attack(const Pack& pack, const MonsterView& monster,
                                       const PlayerView& player) {
    const Amount blow = blow_range(pack, monster, player);
    Amount more = harm_to(player, monster.attack->on_hit, true);
    more.most += lingering_harm(pack, player, monster.attack->on_hit);
    if (more.most > 0) {
        return deadliness_of({blow.least + more.least, blow.most + more.most}, player.health, "hit");
    }
    return blows_to_kill(pack, monster, player).transform([](Amount blows) {
        return HitsToKill{blows, "hit"};
    });
}

}  // namespace

Odds odds_with(const View& view, const MonsterView& monster) {
    const Pack& pack = *view.pack;
    const std::optional<Amount> yours = blows_to_kill(pack, view.player, monster);
    const std::optional<HitsToKill> plain = plain_attack(pack, monster, view.player);
    const std::optional<HitsToKill> heavy = heaviest_attack(pack[monster.kind], view.player);
    const std::optional<HitsToKill>& first = plain ? plain : heavy;
    return {
        .yours = yours ? "you kill it in " + HitsToKill{*yours, "hit"}.text() : "your blows cannot hurt it",
        .its = first ? "it kills you in " + first->text() : "its blows do no damage",
        .its_heavy = plain && heavy && heavy->times.least < plain->times.least ? "or " + heavy->text() : ""};
}

}  // namespace wickdelve::ui
