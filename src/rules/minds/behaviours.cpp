#include "rules/minds/behaviours.hpp"

#include <utility>

#include "content/own_words.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/effects.hpp"
#include "rules/minds/companions.hpp"
#include "rules/minds/lure.hpp"
#include "rules/minds/mind.hpp"
#include "rules/minds/paths.hpp"
#include "rules/minds/targets.hpp"
#include "rules/minds/wind_up.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/noise.hpp"

namespace wickdelve {
namespace {

/// The timer of something that happens once, after it has.
constexpr int spent = -1;

/// A corridor or a doorway: walls on two opposite sides.
bool is_narrow(const Play& play, Point at) {
    const BitGrid& open = play.tile_index.passable;
    return (!open[at + north] && !open[at + south]) || (!open[at + east] && !open[at + west]);
}

/// One call for each behaviour, so that a new one does not compile until it has its rule.
struct BehaviourRules {
    Play& play;
    Actor& monster;
    int index;
    int& timer = monster.timers[static_cast<std::size_t>(index)];
    const Actor* target = target_of(play, monster);
    Point quarry = target != nullptr ? target->position : monster.position;

    [[nodiscard]] bool is_hunting() const { return monster.mind == Mind::hunting; }
    [[nodiscard]] int distance() const { return steps_between(monster.position, quarry); }
    [[nodiscard]] bool has_quarry() const { return is_hunting() && senses_target(play, monster); }

    TurnUse operator()(const behaviour::Flee& flee) const {
        if (is_hunting() && timer != spent &&
            monster.health * 100 < flee.below * max_health_of(play, monster)) {
            run_once();
        }
        return TurnUse::passed;
    }

    TurnUse operator()(const behaviour::Swarm& swarm) const {
        constexpr int had_company = 1;
        const bool has_company = std::ranges::any_of(play.world.floor.monsters, [&](const Actor& kin) {
            return &kin != &monster && kin.kind == monster.kind && kin.health > 0 &&
                   within_radius(kin.position, monster.position, swarm.radius);
        });
        if (has_company && timer != spent) {
            timer = had_company;
        } else if (is_hunting() && timer == had_company) {
            run_once();
        }
        return TurnUse::passed;
    }

    void run_once() const {
        timer = spent;
        start_fleeing(monster, play.pack.laws.flee_turns);
        report(play, monster, Tone::plain, "turns and runs");
    }

    TurnUse operator()(const behaviour::Flank&) const {
        const bool is_on_its_way =
            monster.mind != Mind::wandering && monster.mind != Mind::fleeing && distance() > 1;
        return step_if(is_on_its_way ? step_around_allies(play, monster, monster.goal) : std::nullopt);
    }

    TurnUse operator()(const behaviour::Lurk&) const {
        const bool waits = distance() > 1 && distance() <= play.pack.laws.tuning.lurking_distance &&
                           is_narrow(play, quarry) && !is_narrow(play, monster.position) &&
                           !is_hurt(play, monster) && has_quarry();
        return waits ? TurnUse::acted : TurnUse::passed;
    }

    TurnUse operator()(const behaviour::KeepAway& keep) const {
        const bool has_just_backed_off = std::exchange(timer, 0) == 1;
        if (distance() > keep.distance || !has_quarry()) {
            return TurnUse::passed;
        }
        if (distance() < keep.distance && !has_just_backed_off) {
            timer = 1;
            if (step_if(step_away(play, monster, quarry)) == TurnUse::moved) {
                return TurnUse::acted;
            }
        }
        return distance() > 1 ? TurnUse::acted : TurnUse::passed;
    }

    TurnUse operator()(const behaviour::SeekLight&) const {
        const std::optional<Point> light = brightest_light(play, monster);
        if (!light || light == quarry || monster.mind == Mind::fleeing) {
            return TurnUse::passed;
        }
        monster.mind = is_foe(play, monster) ? Mind::wandering : monster.mind;
        if (is_foe(play, monster) && light == play.world.hero.lantern.at &&
            steps_between(monster.position, *light) <= 1) {
            const Attack& attack = attack_of(play, monster);
            narrate(play, monster, Tone::warning, attack.verb, reworded(play.pack, "your lantern"));
            follow_with(play, attack.on_hit, caused_by(monster), *light);
            return TurnUse::acted;
        }
        // The last step is into the flame, which nothing else would take.
        const bool dives_in = steps_between(monster.position, *light) == 1 && is_vacant(play, *light);
        return take_step(play, monster,
                         dives_in ? light
                                  : step_to(play, monster, *light, play.pack.laws.tuning.wandering_range));
    }

    TurnUse operator()(const behaviour::ShunLight&) const {
        if (is_lit(play, monster.position)) {
            return step_if(lantern_falls_on(play, monster.position)
                               ? step_away(play, monster, lantern_position(play))
                               : step_at_random(play, monster));
        }
        const std::optional<Point> next =
            is_hunting() ? step_to(play, monster, monster.goal, play.pack.laws.tuning.hunting_range)
                         : std::nullopt;
        return next && distance() > 1 && is_lit(play, *next) ? TurnUse::acted : TurnUse::passed;
    }

    TurnUse operator()(const behaviour::FollowLight&) const { return follow_light(play, monster); }

    TurnUse operator()(const behaviour::FreezeInLight&) const {
        return is_lit(play, monster.position) ? TurnUse::acted : TurnUse::passed;
    }

    TurnUse operator()(const behaviour::RaiseAlarm& alarm) const {
        if (timer == spent || (timer == 0 && !is_hunting()) || !is_foe(play, monster)) {
            return TurnUse::passed;
        }
        if (timer++ == 0) {
            start_fleeing(monster, alarm.turns);
            report(play, monster, Tone::danger, "runs to raise the alarm");
        }
        if (timer <= alarm.turns) {
            // It stumbles every other turn, or a player of the same speed could never catch it.
            return timer % 2 == 0 ? TurnUse::acted : TurnUse::passed;
        }
        timer = spent;
        monster.patience = 0;
        say(play, Tone::danger, "An alarm rings out across the floor!");
        sound(play, Cue::alarm);
        make_noise(play, {monster.position, alarm.loudness, monster.id, monster.goal});
        return TurnUse::acted;
    }

    TurnUse operator()(const behaviour::Guard& guard) const {
        const bool has_given_up =
            monster.mind == Mind::wandering ||
            (monster.mind == Mind::searching && (monster.patience == 0 || target == nullptr));
        const bool has_strayed =
            has_given_up && 2 * steps_between(monster.position, monster.post) > guard.radius;
        return step_if(has_strayed ? step_to(play, monster, monster.post, play.pack.laws.tuning.hunting_range)
                                   : std::nullopt);
    }

    TurnUse operator()(const behaviour::Escort& escort) const {
        const Actor* leader = nullptr;
        int nearest = play.pack.laws.tuning.wandering_range;
        for (const Actor& other : play.world.floor.monsters) {
            const int steps = steps_between(other.position, monster.position);
            if (&other != &monster && other.health > 0 && steps < nearest &&
                std::ranges::contains(play.pack[other.kind].tags, escort.tagged)) {
                leader = &other;
                nearest = steps;
            }
        }
        if (leader == nullptr || is_hunting() || monster.mind == Mind::fleeing) {
            return TurnUse::passed;
        }
        return take_step(play, monster,
                         nearest > 1
                             ? step_to(play, monster, leader->position, play.pack.laws.tuning.wandering_range)
                             : std::nullopt);
    }

    TurnUse operator()(const behaviour::Erratic& erratic) const {
        return step_if(play.chance(erratic.chance) ? step_at_random(play, monster) : std::nullopt);
    }

    TurnUse operator()(const behaviour::Tend& tend) const {
        const bool is_busy = monster.mind == Mind::fleeing || (distance() == 1 && is_hunting());
        const std::optional<Point> work = is_busy ? std::nullopt : nearest_tagged(tend.terrain, tend.range);
        if (!work) {
            return TurnUse::passed;
        }
        if (steps_between(monster.position, *work) > 1) {
            return step_if(step_to(play, monster, *work, play.pack.laws.tuning.hunting_range));
        }
        report(play, monster, Tone::warning, tend.message);
        follow_with(play, tend.effects, caused_by(monster), *work);
        return TurnUse::acted;
    }

    /// The unoccupied cell with the tag that is the shortest walk away.
    [[nodiscard]] std::optional<Point> nearest_tagged(TagId tag, int range) const {
        const Grid<Tile>& tiles = play.world.floor.tiles;
        const Point from = monster.position;
        play.spare_field.compute(walkable_for(play, monster), std::array{from}, range);
        std::optional<Point> best;
        int shortest = DistanceField::unreached;
        Rect{from.x - range, from.y - range, (2 * range) + 1, (2 * range) + 1}.for_each([&](Point at) {
            if (!tiles.contains(at) || !has_tag(play.pack, tiles[at], tag) || actor_at(play, at) != nullptr) {
                return;
            }
            for (const Point step : eight_directions) {
                if (play.spare_field.at(at + step) < shortest) {
                    shortest = play.spare_field.at(at + step);
                    best = at;
                }
            }
        });
        return best;
    }

    TurnUse operator()(const behaviour::Cast& cast) const {
        const bool is_on_side =
            cast.at != Quarry::player && cast.at != Quarry::self && monster.mind == Mind::searching;
        const bool is_at_lantern = cast.at == Quarry::lantern && monster.mind != Mind::fleeing;
        return timer == 0 && (is_hunting() || is_on_side || is_at_lantern) &&
                       try_cast(play, monster, cast, index)
                   ? TurnUse::acted
                   : TurnUse::passed;
    }

    TurnUse operator()(const behaviour::Charge& charge) const {
        const bool is_at_lantern = charge.at_lantern && monster.mind != Mind::fleeing;
        return timer == 0 && (is_hunting() || is_at_lantern) && try_charge(play, monster, charge, index)
                   ? TurnUse::acted
                   : TurnUse::passed;
    }

    TurnUse operator()(const behaviour::StealLantern& steal) const {
        return steal_lantern(play, monster, steal, timer);
    }

    // These two take no turn of their own: see `strike_at` and `spring_ambushes`.
    TurnUse operator()(const behaviour::HitAndRun&) const { return TurnUse::passed; }
    TurnUse operator()(const behaviour::Ambush&) const { return TurnUse::passed; }

    [[nodiscard]] TurnUse step_if(std::optional<Point> to) const {
        return to ? take_step(play, monster, to) : TurnUse::passed;
    }
};

}  // namespace

TurnUse behave(Play& play, Actor& monster) {
    const std::vector<Behaviour>& behaviours = play.pack[monster.kind].behaviours;
    for (std::size_t index = 0; index < behaviours.size(); ++index) {
        const TurnUse use =
            std::visit(BehaviourRules{play, monster, static_cast<int>(index)}, behaviours[index].kind);
        if (use != TurnUse::passed) {
            return use;
        }
    }
    return TurnUse::passed;
}

TurnUse take_step(Play& play, Actor& monster, std::optional<Point> to) {
    if (!to || monster.has(Flag::held)) {
        return TurnUse::acted;
    }
    walk(play, monster, *to);
    return TurnUse::moved;
}

}  // namespace wickdelve
