#include "rules/actors/blows.hpp"

#include <fmt/format.h>

#include "mechanics/damage.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/health.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/noise.hpp"

namespace wickdelve {
namespace {

constexpr char32_t missile_glyph = U'•';

void tell_of_blow(Play& play, const Actor& attacker, const Actor& victim, int damage) {
    if (!is_seen(play, attacker) && !is_seen(play, victim)) {
        return;
    }
    std::string rest = name_in_log(play, victim);
    if (is_unaware(victim) && side_of(play, victim) != Side::object) {
        rest += " unawares";
    }
    if (damage > 0) {
        rest += fmt::format(" for {}", damage);
    } else if (attack_of(play, attacker).damage.most > 0) {
        rest += " to no effect";
    }
    say(play, side_of(play, victim) == Side::friend_ ? Tone::warning : Tone::plain,
        sentence_about(play, attacker, attack_of(play, attacker).verb, rest));
}

void make_noise_of_blow(Play& play, const Actor& attacker, Point at) {
    if (!attacker.has(Flag::silent)) {
        make_noise(play, {.at = at, .loudness = attack_of(play, attacker).noise, .maker = attacker.id});
    }
}

}  // namespace

void strike(Play& play, Actor& attacker, Actor& victim, bool lunging) {
    const Attack& attack = attack_of(play, attacker);
    const int roll = play.roll(attack.damage, victim.id);
    const int damage =
        blow_damage(play.pack, fighter_of(play, attacker), fighter_of(play, victim), roll, lunging);
    attacker.is_revealed = !attacker.is_player() && side_of(play, victim) == Side::friend_;
    tell_of_blow(play, attacker, victim, damage);
    follow_with(play, attack.on_hit, caused_by(attacker), victim);
    trigger(play, attacker, Moment::hit, {.other = &victim, .element = attack.element});
    hurt(play, victim, damage, attack.element, caused_by(attacker));
    if (victim.health > 0) {
        trigger(play, victim, Moment::struck, {.other = &attacker, .element = attack.element});
    }
    make_noise_of_blow(play, attacker, victim.position);
}

void deal_blow(Play& play, Actor& attacker, Point step, const Blow& blow) {
    if (blow.lunges) {
        walk(play, attacker, attacker.position + step);
    }
    for (const Point at : blow.victims) {
        Actor* victim = actor_at(play, at);
        if (victim != nullptr && victim != &attacker && attacker.health > 0 && !play.is_cut_short()) {
            strike(play, attacker, *victim, blow.lunges);
        }
    }
}

void shoot(Play& play, Actor& attacker, Point target) {
    const Shot shot =
        trace(Aim::bolt, attack_of(play, attacker).range, attacker.position, target, obstacles_of(play));
    show_flight(play, shot.path, missile_glyph, white);
    Actor* victim = actor_at(play, shot.targets.front());
    if (victim != nullptr && victim != &attacker) {
        strike(play, attacker, *victim);
    } else {
        make_noise_of_blow(play, attacker, shot.targets.front());
    }
}

Shot use_ability(Play& play, Actor& user, const Ability& ability, Point target) {
    Shot shot = trace(ability.aim, ability.range, user.position, target, obstacles_of(play));
    deliver(play, user, ability, shot);
    return shot;
}

void deliver(Play& play, Actor& user, const Ability& ability, const Shot& shot) {
    show_flight(play, shot.path, ability.glyph, ability.color);
    if (ability.aim == Aim::cone) {
        show_burst(play, shot.targets, ability.color);
    }
    apply_effects(play, ability.effects, caused_by(user), shot.targets);
}

}  // namespace wickdelve
