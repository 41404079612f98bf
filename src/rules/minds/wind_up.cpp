#include "rules/minds/wind_up.hpp"

#include <utility>

#include "content/model/effect.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/blows.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/effects.hpp"
#include "rules/minds/lure.hpp"
#include "rules/minds/mind.hpp"
#include "rules/minds/targets.hpp"
#include "rules/player/set_down.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

const Behaviour& announced_by(const Play& play, const Actor& monster) {
    return play.pack[monster.kind].behaviours[static_cast<std::size_t>(monster.wind_up->behaviour)];
}

void announce(Play& play, Actor& monster, WindUp wind_up, std::string_view warning) {
    wind_up.turn = play.world.turn;
    wind_up.from = monster.position;
    monster.wind_up = std::move(wind_up);
    if (is_seen(play, monster)) {
        report(play, monster, Tone::danger, warning);
        play.events.emplace_back(event::Threatened{});
        sound(play, Cue::wind_up);
    }
}

bool can_reach(Play& play, const Actor& monster, const behaviour::Cast& cast, Point at, const Actor* quarry) {
    const Ability& ability = cast.ability;
    const int distance = steps_between(monster.position, at);
    if (distance < cast.min_range || distance > ability.range ||
        !conditions_hold(play, cast.when, &monster, quarry)) {
        return false;
    }
    if (cast.at == Quarry::self || ability.aim == Aim::self) {
        return true;
    }
    const Shot shot = trace(ability.aim, ability.range, monster.position, at, obstacles_of(play));
    return std::ranges::contains(shot.targets, at);
}

/// Where it would aim the ability. One that it uses on itself still needs its target within range.
std::optional<Point> aim_of(Play& play, const Actor& monster, const behaviour::Cast& cast) {
    const Actor& player = play.world.player;
    if (cast.at == Quarry::lantern) {
        const std::optional<Point> lantern = loose_lantern_seen_by(play, monster);
        const bool is_target =
            lantern && lantern != monster.position && can_reach(play, monster, cast, *lantern, &player);
        return is_target ? lantern : std::nullopt;
    }
    if (cast.at == Quarry::player || cast.at == Quarry::self) {
        const Actor* target = target_in_line(play, monster);
        if (target == nullptr || !can_reach(play, monster, cast, target->position, target)) {
            return std::nullopt;
        }
        return cast.at == Quarry::self ? monster.position : target->position;
    }
    const auto would_help = [&](const Actor& ally) {
        const bool is_in_need = cast.at == Quarry::ally || ally.health < max_health_of(play, ally);
        return &ally != &monster && ally.health > 0 && !ally.is_disguised && is_in_need &&
               are_allies(play, monster, ally) && can_reach(play, monster, cast, ally.position, &ally);
    };
    if (would_help(player)) {
        return player.position;
    }
    const auto ally = std::ranges::find_if(play.world.floor.monsters, would_help);
    return ally != play.world.floor.monsters.end() ? std::optional{ally->position} : std::nullopt;
}

/// A bolt marks its whole line, since it will hit whatever steps into it. An attack that does damage marks
/// only where the damage falls, so that the marks and the number beside them agree.
WindUp plan_cast(Play& play, const Actor& monster, const Ability& ability, Point target) {
    const Obstacles obstacles = obstacles_of(play);
    const Aim aim = ability.aim == Aim::bolt ? Aim::beam : ability.aim;
    WindUp plan{.direction = aim == Aim::beam ? heading(monster.position, target) : Point{},
                .targets = trace(aim, ability.range, monster.position, target, obstacles).targets};
    const auto is_damage = [](const Effect& effect) {
        return std::holds_alternative<effect::Damage>(effect.kind);
    };
    const bool does_damage = std::ranges::any_of(ability.effects, is_damage);
    for (const Effect& effect : ability.effects) {
        if (does_damage && !is_damage(effect)) {
            continue;
        }
        const int radius = radius_of(effect, monster.traits.stats);
        for (const Point centre : effect.at == Anchor::self ? std::vector{monster.position} : plan.targets) {
            for (const Point at : area(centre, radius, obstacles)) {
                if (at != monster.position && !obstacles.is_solid(at) &&
                    !std::ranges::contains(plan.marks, at)) {
                    plan.marks.push_back(at);
                }
            }
        }
    }
    return plan;
}

void release(Play& play, Actor& monster, const behaviour::Cast& cast, const WindUp& plan) {
    // Nothing shoots the player from a cell that the player has no line to.
    if (plan.targets.empty() || (!has_line(play, monster.position) &&
                                 std::ranges::contains(plan.marks, play.world.player.position))) {
        return;
    }
    const Obstacles obstacles = obstacles_of(play);
    const Ability& ability = cast.ability;
    Shot shot{.targets = plan.targets};
    if (ability.aim == Aim::bolt || ability.aim == Aim::beam) {
        for (const Point at : plan.targets) {
            if (obstacles.is_solid(at)) {
                break;
            }
            shot.path.push_back(at);
            if (ability.aim == Aim::bolt && obstacles.is_occupied(at)) {
                break;
            }
        }
        shot.targets =
            ability.aim == Aim::bolt && !shot.path.empty() ? std::vector{shot.path.back()} : shot.path;
    } else if (ability.aim == Aim::lob) {
        shot.path = trace(Aim::lob, ability.range, monster.position, plan.targets.front(), obstacles).path;
    }
    monster.is_revealed = true;
    report(play, monster, Tone::warning, cast.message);
    deliver(play, monster, ability, shot);
}

void release(Play& play, Actor& monster, const behaviour::Charge& charge, const WindUp& plan) {
    if (monster.has(Flag::held)) {
        return;
    }
    monster.is_revealed = true;
    report(play, monster, Tone::warning, "charges");
    for (int run = 0; run < charge.range && monster.health > 0; ++run) {
        const Point from = monster.position;
        const Point next = from + plan.direction;
        if (const Actor* victim = actor_at(play, next)) {
            follow_with(play, charge.on_hit, caused_by(monster), *victim);
            return;
        }
        if (obstacles_of(play).is_solid(next)) {
            report(play, monster, Tone::good, "crashes to a stop");
            follow_with(play, charge.on_wall, caused_by(monster), monster);
            return;
        }
        knock_lantern(play, next, plan.direction, charge.range - run);
        enter(play, monster, next);
        follow_with(play, charge.trail, caused_by(monster), from);
        if (monster.position != next) {
            return;  // it caught the edge of a chasm
        }
    }
}

}  // namespace

bool try_cast(Play& play, Actor& monster, const behaviour::Cast& cast, int index) {
    const std::optional<Point> target = aim_of(play, monster, cast);
    if (!target) {
        return false;
    }
    monster.timers[static_cast<std::size_t>(index)] = cast.cooldown;
    if (cast.warning.empty()) {
        monster.is_revealed = true;
        report(play, monster, Tone::warning, cast.message);
        use_ability(play, monster, cast.ability, *target);
        return true;
    }
    WindUp plan = plan_cast(play, monster, cast.ability, *target);
    plan.behaviour = index;
    announce(play, monster, std::move(plan), cast.warning);
    return true;
}

bool try_charge(Play& play, Actor& monster, const behaviour::Charge& charge, int index) {
    const Actor* quarry = monster.mind == Mind::hunting ? target_in_line(play, monster) : nullptr;
    const bool has_quarry = quarry != nullptr;
    const std::optional<Point> lantern =
        charge.at_lantern ? loose_lantern_seen_by(play, monster) : std::nullopt;
    if (monster.has(Flag::held) || (!has_quarry && !lantern)) {
        return false;
    }
    const Point target = has_quarry ? quarry->position : *lantern;
    const Point direction = step_towards(monster.position, target);
    const int distance = steps_between(monster.position, target);
    if (distance <= (has_quarry ? 1 : 0) || monster.position + (direction * distance) != target) {
        return false;
    }
    const Obstacles obstacles = obstacles_of(play);
    const std::vector<Point> run = trace(Aim::beam, charge.range, monster.position, target, obstacles).path;
    const auto first = std::ranges::find_if(run, [&](Point at) {
        const bool is_gap =
            footing_of(play.pack, play.world.floor.tiles[at]) == Footing::chasm && !monster.has(Flag::flies);
        return is_gap || obstacles.is_occupied(at) || at == target;
    });
    if (first == run.end() || *first != target) {
        return false;
    }
    monster.timers[static_cast<std::size_t>(index)] = charge.cooldown;
    announce(play, monster, {.behaviour = index, .direction = direction, .marks = run}, charge.warning);
    return true;
}

void release_wind_up(Play& play, Actor& monster) {
    if (monster.wind_up->turn == play.world.turn) {
        return;
    }
    const Behaviour& announced = announced_by(play, monster);
    const WindUp plan = *std::exchange(monster.wind_up, std::nullopt);
    std::visit(
        [&]<class Kind>(const Kind& each) {
            if constexpr (HasSpecialAttack<Kind>) {
                release(play, monster, each, plan);
            }
        },
        announced.kind);
}

std::optional<Threat> threat_of(const Play& play, const Actor& monster) {
    if (!monster.wind_up) {
        return std::nullopt;
    }
    const WindUp& plan = *monster.wind_up;
    Threat threat{.cells = plan.marks,
                  .direction = plan.direction,
                  .behaviour = plan.behaviour,
                  .targets = plan.targets};
    // Marks in the dark would trace walls that the player has not seen.
    const auto is_hidden = [&](Point at) { return !has_line(play, at); };
    std::erase_if(threat.cells, is_hidden);
    if (threat.targets.size() > 1) {
        std::erase_if(threat.targets, is_hidden);
    }
    if (const Effects* effects = announced_by(play, monster).special_attack()->effects) {
        for (const Effect& effect : *effects) {
            const Amount damage = effect_range(effect, play.world.player.traits);
            threat.damage = {threat.damage.least + damage.least, threat.damage.most + damage.most};
        }
    }
    return threat;
}

}  // namespace wickdelve
