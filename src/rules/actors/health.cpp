#include "rules/actors/health.hpp"

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/mended_rules.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/blame.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/minds/mind.hpp"
#include "rules/player/items.hpp"
#include "rules/player/set_down.hpp"
#include "rules/record/chronicle.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

std::string killer_of(Play& play, const Actor* attacker, ElementId element, const Cause& cause) {
    if (!cause.thing.empty()) {
        return std::string{cause.thing} + blame_for(play, cause, element);
    }
    if (attacker != nullptr && attacker->kind) {
        return a_name(play.pack[attacker->kind]);
    }
    return element ? play.pack[element].name + blame_for(play, cause, element) : "misadventure";
}

void kill_player(Play& play, const std::string& killer) {
    play.world.phase = Phase::dead;
    play.world.cause = "killed by " + killer;
    say(play, Tone::danger, "You die.");
    sound(play, Cue::death);
}

void kill_monster(Play& play, Actor& victim, Actor* attacker, ElementId element) {
    const Side side = side_of(play, victim);
    if (side == Side::friend_) {
        // The player is told even of one that is out of sight.
        say(play, Tone::danger, capitalised(the_name(play.pack[victim.kind])) + " dies.");
        play.events.emplace_back(event::Threatened{});
    }
    if (is_seen(play, victim)) {
        play.events.emplace_back(event::Slain{victim.position, victim.kind});
        if (side != Side::friend_) {
            narrate(play, victim, side == Side::foe ? Tone::good : Tone::plain,
                    side == Side::object ? "break" : "die");
        }
        if (is_guardian(play, victim)) {
            play.events.emplace_back(
                event::Guardian{event::Guardian::Stage::death, victim.position, victim.kind});
        }
    }
    if (is_guardian(play, victim) && !victim.is_summoned) {
        note_guardian_slain(play, victim.kind);
    }
    // Fire and gas are the player's weapons too, so a death is the player's unless a monster dealt it.
    const bool is_players = side == Side::foe && (attacker == nullptr || attacker->is_player());
    play.world.kills += is_players ? 1 : 0;
    if (is_players && !victim.is_summoned) {
        trigger(play, play.world.player, Moment::kill, {.other = &victim, .element = element});
    }
    trigger(play, victim, Moment::death, {.element = element});
    if (victim.stolen_oil > 0 && play.pack.laws.lantern && play.pack.laws.lantern->spilt_as) {
        lay_item(play, {.stack = {play.pack.laws.lantern->spilt_as, victim.stolen_oil},
                        .position = victim.position});
    }
}

/// No one blow takes a guardian from above half health to dead, if a wound would change it.
int least_health_after_a_blow(const Play& play, const Actor& victim) {
    const auto changes_it = [](const Trigger& each) {
        return each.on == Moment::hurt && has_effect<effect::Transform>(each.effects);
    };
    const bool has_phase_to_come = is_guardian(play, victim) &&
                                   mended::guardians_cannot_be_locked(play.pack) &&
                                   2 * victim.health > max_health_of(play, victim) && victim.health > 1 &&
                                   std::ranges::any_of(play.pack[victim.kind].traits.triggers, changes_it);
    return has_phase_to_come ? 1 : 0;
}

}  // namespace

void hurt(Play& play, Actor& victim, int damage, ElementId element, const Cause& cause) {
    if (victim.health <= 0 || play.is_cut_short()) {
        return;
    }
    Actor* attacker = cause.source == victim.id ? nullptr : find_actor(play, cause.source);
    if (damage > 0 && is_seen(play, victim)) {
        play.events.emplace_back(event::Hurt{victim.position, damage, victim.is_player()});
    }
    if (damage > 0 && play.foresight != nullptr) {
        play.foresight->wounds.push_back(
            {victim.id, damage, cause.source, cause.thing, element, play.world.phase});
    }
    if (damage > 0) {
        let_lantern_go(play, victim);
    }
    victim.health = std::max(victim.health - damage, least_health_after_a_blow(play, victim));
    if (victim.health > 0) {
        if (damage > 0 && victim.is_player() && !play.world.chronicle.empty()) {
            note_wound(play, killer_of(play, attacker, element, cause));
        }
        if (damage > 0) {
            trigger(play, victim, Moment::hurt, {.other = attacker, .element = element});
        }
        if (!victim.is_player() && (damage > 0 || attacker != nullptr)) {
            provoke(play, victim, attacker);
        }
    } else if (victim.is_player()) {
        kill_player(play, killer_of(play, attacker, element, cause));
    } else {
        kill_monster(play, victim, attacker, element);
    }
}

void heal(Play& play, Actor& actor, int amount) {
    const int gained = std::min(scaled(amount, actor.traits.stats.healing_percent),
                                max_health_of(play, actor) - actor.health);
    actor.health += gained;
    // A point a turn would drown the log.
    if (gained > 1) {
        narrate(play, actor, actor.is_player() ? Tone::good : Tone::plain, "recover",
                counted(gained, "point") + reworded(play.pack, " of health"));
    }
    if (gained > 1 && actor.is_player()) {
        sound(play, Cue::heal);
    }
}

}  // namespace wickdelve
