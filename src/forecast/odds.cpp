#include "forecast/odds.hpp"

#include <algorithm>

#include "forecast/imagined/latest.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/blows.hpp"
#include "rules/actors/movement.hpp"
#include "rules/effects/effects.hpp"
#include "rules/senses/light.hpp"
#include "rules/turn.hpp"

namespace wickdelve {
namespace {

/// A longer fight is reckoned from the pace of this many attacks.
constexpr int longest_duel = 16;

using Attacking = std::function<void(Play&, Actor& attacker, Actor& victim)>;

/// Both are put back on their cells after each attack, and the attacker comes to no harm.
std::optional<int> attacks_to_kill(Play& play, ActorId attacker_id, ActorId victim_id,
                                   const Attacking& attack) {
    begin_command(play, true);
    Actor& attacker = *find_actor(play, attacker_id);
    Actor& victim = *find_actor(play, victim_id);
    const Point attacker_at = attacker.position;
    const Point victim_at = victim.position;
    const int health = victim.health;
    for (int attacks = 1; attacks <= longest_duel; ++attacks) {
        ++play.world.turn;
        attack(play, attacker, victim);
        settle(play);
        if (victim.health > 0) {
            suffer_statuses(play, victim);
        }
        if (victim.health <= 0) {
            return attacks;
        }
        const Point eye = play.world.player.position;
        attacker.position = attacker_at;
        victim.position = victim_at;
        attacker.health = std::max(attacker.health, max_health_of(play, attacker) / 2);
        play.world.phase = Phase::player_turn;
        play.is_falling = false;
        if (play.world.player.position != eye) {
            cast_sight(play);
        }
    }
    const int dealt = health - victim.health;
    return dealt > 0 ? std::optional{((health * longest_duel) + dealt - 1) / dealt} : std::nullopt;
}

std::optional<Amount> range_to_kill(Imagination& imagination, ActorId attacker, ActorId victim,
                                    const Attacking& attack) {
    const auto with_luck = [&](bool is_high) {
        Foresight foresight{.luck = Luck{is_high}};
        return attacks_to_kill(imagination.afresh(foresight), attacker, victim, attack);
    };
    const std::optional<int> high = with_luck(true);
    const std::optional<int> low = with_luck(false);
    if (high && low) {
        return Amount{std::min(*high, *low), std::max(*high, *low)};
    }
    return high || low ? std::optional{Amount{high.value_or(low.value_or(0)), 0}} : std::nullopt;
}

Attacking with_special(const SpecialAttack& special) {
    return [special](Play& play, Actor& monster, Actor& player) {
        // What bursts from the monster's own cell is used from beside the player.
        if (!special.is_aimed && steps_between(monster.position, player.position) > 1) {
            monster.position = room_near(play, monster, player.position, 1).value_or(monster.position);
        }
        apply_effects(play, *special.effects, caused_by(monster),
                      std::array{special.is_aimed ? player.position : monster.position});
    };
}

}  // namespace

KillCounts kill_counts(const View& view, const MonsterView& monster) {
    std::shared_ptr<Imagination> imagined = imagination_of(view);
    if (!imagined->holds(monster.position)) {
        // One that is further off than a forecast reaches is fought as if it stood on the last cell that it
        // does.
        const Point offset = monster.position - view.player.position;
        const Point reached{std::clamp(offset.x, -widest_reach, widest_reach),
                            std::clamp(offset.y, -widest_reach, widest_reach)};
        imagined = std::make_shared<Imagination>(view, widest_reach);
        imagined->bring_in(monster, view.player.position + reached);
    }
    Imagination& imagination = *imagined;
    const ActorId id{monster.id};
    const Attacking blow = [](Play& play, Actor& attacker, Actor& victim) { strike(play, attacker, victim); };
    KillCounts counts{.your_blows = range_to_kill(imagination, ActorId::player, id, blow),
                      .its_blows = range_to_kill(imagination, id, ActorId::player, blow)};
    for (const Behaviour& behaviour : (*view.pack)[monster.kind].behaviours) {
        const std::optional<SpecialAttack> special = behaviour.special_attack();
        const std::optional<Amount> uses =
            special && special->effects != nullptr
                ? range_to_kill(imagination, id, ActorId::player, with_special(*special))
                : std::nullopt;
        if (uses && (!counts.its_specials || uses->least < counts.its_specials->least)) {
            counts.its_specials = uses;
            counts.special = *special;
        }
    }
    return counts;
}

}  // namespace wickdelve
