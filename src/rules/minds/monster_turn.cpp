#include "rules/minds/monster_turn.hpp"

#include <utility>

#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/blows.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/effects.hpp"
#include "rules/minds/behaviours.hpp"
#include "rules/minds/companions.hpp"
#include "rules/minds/lure.hpp"
#include "rules/minds/mind.hpp"
#include "rules/minds/paths.hpp"
#include "rules/minds/targets.hpp"
#include "rules/minds/wind_up.hpp"
#include "rules/senses/light.hpp"

namespace wickdelve {
namespace {

/// Strikes its target if its attack reaches from here. One that hunts by ear strikes what it walks into.
bool strike_at(Play& play, Actor& monster) {
    const Monster& kind = play.pack[monster.kind];
    const Actor* target = target_of(play, monster);
    if (target == nullptr || !kind.attack.can_strike()) {
        return false;
    }
    const Point there = target->position;
    const Point step = step_towards(monster.position, there);
    const bool is_in_its_way = !kind.senses.sight && has_line(play, monster.position) &&
                               monster.position + step_towards(monster.position, monster.goal) == there;
    if (!is_in_its_way && target_in_line(play, monster) == nullptr) {
        return false;
    }
    const Obstacles obstacles = obstacles_of(play);
    const Blow blow = blow_for_step(kind.attack, monster.position, step,
                                    {obstacles.is_solid, [&](Point at) { return at == there; }});
    if (!blow.victims.empty() && (!blow.lunges || may_step(play, monster, monster.position + step))) {
        deal_blow(play, monster, step, blow);
    } else if (kind.attack.shape == Shape::ranged &&
               trace(Aim::bolt, kind.attack.range, monster.position, there, obstacles).targets.front() ==
                   there) {
        shoot(play, monster, there);
    } else {
        return false;
    }
    if (const auto* hit_and_run = kind.does<behaviour::HitAndRun>()) {
        start_fleeing(monster, hit_and_run->turns);
    }
    return true;
}

/// Heads for its goal, and on getting there or getting stuck picks another nearby.
TurnUse roam_about(Play& play, Actor& monster, int radius, int limit) {
    const bool has_arrived = monster.position == monster.goal;
    const std::optional<Point> next =
        has_arrived ? std::nullopt : step_to(play, monster, monster.goal, limit);
    if (!next) {
        const int across = play.world.random.between(-radius, radius);
        const int down = play.world.random.between(-radius, radius);
        const Point goal = monster.position + Point{across, down};
        monster.goal = walkable_for(play, monster)[goal] ? goal : monster.position;
    }
    return take_step(play, monster, next);
}

/// Somebody with something to say does not have to be chased.
bool awaits_greeting(const Play& play, const Actor& monster) {
    constexpr int greeting_distance = 4;
    return side_of(play, monster) == Side::neutral && !play.pack[monster.kind].on_bump.empty() &&
           steps_between(monster.position, play.world.player.position) <= greeting_distance;
}

TurnUse act_on_mind(Play& play, Actor& monster) {
    switch (monster.mind) {
    case Mind::asleep:
        break;
    case Mind::wandering:
        if (monster.is_lured) {
            return follow_lure(play, monster);
        }
        if (play.pack[monster.kind].guards_exits) {
            return take_step(play, monster,
                             step_to(play, monster, monster.post, play.pack.laws.tuning.hunting_range));
        }
        if (!awaits_greeting(play, monster) && !play.chance(play.pack.laws.tuning.dawdle_chance)) {
            roam_about(play, monster, play.pack.laws.tuning.wander_radius,
                       play.pack.laws.tuning.wandering_range);
        }
        break;
    case Mind::searching:
        if (side_of(play, monster) == Side::friend_) {
            return follow_player(play, monster);
        }
        return roam_about(play, monster, play.pack.laws.tuning.search_radius,
                          play.pack.laws.tuning.hunting_range);
    case Mind::hunting:
        if (!strike_at(play, monster)) {
            return take_step(play, monster,
                             step_to(play, monster, monster.goal, play.pack.laws.tuning.hunting_range));
        }
        break;
    case Mind::fleeing:
        if (const std::optional<Point> away = step_away(play, monster, monster.goal)) {
            return take_step(play, monster, away);
        }
        strike_at(play, monster);
        break;
    }
    return TurnUse::acted;
}

/// A confused monster blunders into whatever is there: a friend, the flames, the chasm.
bool blunder(Play& play, Actor& monster) {
    const Point step = stagger(play, monster, {});
    if (step == Point{}) {
        return false;
    }
    const Point to = monster.position + step;
    if (Actor* bystander = actor_at(play, to)) {
        if (attack_of(play, monster).can_strike()) {
            strike(play, monster, *bystander);
        }
    } else if (!obstacles_of(play).is_solid(to) && !monster.has(Flag::anchored)) {
        take_step(play, monster, to);
    }
    return true;
}

TurnUse act(Play& play, Actor& monster) {
    if (blunder(play, monster)) {
        return TurnUse::acted;
    }
    const bool is_in_harm = !walkable_for(play, monster)[monster.position];
    if (is_in_harm && monster.mind != Mind::hunting &&
        play.pack[monster.kind].does<behaviour::SeekLight>() == nullptr) {
        if (const std::optional<Point> out = step_at_random(play, monster)) {
            return take_step(play, monster, out);
        }
    }
    const TurnUse use = is_frozen(play, monster) ? TurnUse::acted : behave(play, monster);
    return use == TurnUse::passed ? act_on_mind(play, monster) : use;
}

/// What flees tires, so that a chase is short.
void tire(const Play& play, Actor& monster, TurnUse use) {
    const int stamina = play.pack.laws.flee_stamina;
    if (stamina == 0 || monster.mind != Mind::fleeing) {
        monster.fled_steps = 0;
    } else if (use == TurnUse::moved) {
        monster.fled_steps = std::min(monster.fled_steps + 1, stamina);
        monster.is_winded = monster.is_winded || monster.fled_steps == stamina;
    }
}

void cool_down(const Monster& kind, Actor& monster) {
    for (std::size_t index = 0; index < kind.behaviours.size(); ++index) {
        if (kind.behaviours[index].special_attack()) {
            monster.timers[index] = std::max(monster.timers[index] - 1, 0);
        }
    }
}

void count_free_turn(Actor& monster) {
    if (monster.free_turns_owed > 0 && !monster.has(Flag::held)) {
        --monster.free_turns_owed;
    }
}

}  // namespace

bool is_active(const Play& play, const Actor& monster) {
    const int distance = steps_between(monster.position, play.world.player.position);
    const bool is_near = distance <= play.pack.laws.sight_limit || has_line(play, monster.position);
    return monster.health > 0 && (is_near || !is_unaware(monster) || !monster.statuses.empty());
}

void take_monster_turn(Play& play, Actor& monster) {
    if (monster.is_disguised || monster.has(Flag::stunned) || side_of(play, monster) == Side::object) {
        return;
    }
    if (monster.wind_up) {
        count_free_turn(monster);
        release_wind_up(play, monster);
        return;
    }
    if (play.foresight != nullptr) {
        return;  // all that follows is the monster's free choice
    }
    think(play, monster);
    if (std::exchange(monster.is_winded, false) || monster.mind == Mind::asleep) {
        return;
    }
    count_free_turn(monster);
    const TurnUse use = act(play, monster);
    settle(play);
    tire(play, monster, use);
    const bool goes_again = use == TurnUse::moved && monster.traits.stats.speed > 0 && monster.health > 0 &&
                            !monster.is_winded && !monster.has(Flag::stunned) && !play.is_cut_short();
    if (goes_again) {
        act(play, monster);
    }
    look_for_exit(play, monster);
    if (!monster.wind_up) {
        cool_down(play.pack[monster.kind], monster);
    }
    monster.is_winded = monster.is_winded || monster.traits.stats.speed < 0;
}

}  // namespace wickdelve
