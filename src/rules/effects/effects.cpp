#include "rules/effects/effects.hpp"

#include "rules/actors/actor.hpp"
#include "rules/effects/fire.hpp"
#include "rules/effects/kinds.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// The queue is bounded in length, as `Play::work_left` bounds it in time.
constexpr std::size_t longest_queue = 20'000;

bool is_taken_in(Play& play, const Effect& effect, const Actor* source, const Actor* creature) {
    if (effect.affects != Affects::anyone) {
        const bool is_same_side =
            creature != nullptr && source != nullptr && source->is_player() == creature->is_player();
        if (creature == nullptr ? effect.affects != Affects::others
                                : !takes_in(effect.affects, creature == source, is_same_side)) {
            return false;
        }
    }
    return conditions_hold(play, effect.when, source, creature) && play.chance(effect.chance);
}

/// Who is where is noted first, so that nobody is pushed into a second helping. The furthest go first, so
/// that they are out of the way of the nearer ones.
void apply_around(Play& play, const Effect& effect, const Cause& cause, std::span<const Point> centres) {
    Actor* source = find_actor(play, cause.source);
    const int radius = radius_of(effect, source != nullptr ? source->profile.stats : Stats{});
    std::vector<Landing> landings;
    for (const Point centre : centres) {
        const std::vector<Point> cells = area(centre, radius, obstacles_of(play));
        play.work_left -= static_cast<int>(cells.size());
        if (const auto* damage = std::get_if<effect::Damage>(&effect.kind); damage != nullptr && radius > 0) {
            show_burst(play, cells, damage->element ? play.pack[damage->element].color : white);
        }
        for (const Point at : cells) {
            if (play.world.floor.tiles.contains(at)) {
                landings.push_back({cause, source, centre, at, actor_at(play, at)});
            }
        }
    }
    if (std::holds_alternative<effect::Push>(effect.kind)) {
        std::ranges::reverse(landings);
    }
    for (Landing& landing : landings) {
        if (landing.creature != nullptr && landing.creature->health <= 0) {
            landing.creature = nullptr;
        }
        if (!play.is_cut_short() && is_taken_in(play, effect, source, landing.creature)) {
            apply_kind(play, effect.kind, landing);
        }
    }
}

void enqueue(Play& play, const Consequence& consequence) {
    if (!consequence.effects->empty() && play.consequences.size() < longest_queue) {
        play.consequences.push_back(consequence);
    }
}

}  // namespace

void apply_effects(Play& play, const Effects& effects, const Cause& cause, std::span<const Point> targets) {
    for (const Effect& effect : effects) {
        if (effect.at == Anchor::self) {
            const Actor* source = find_actor(play, cause.source);
            apply_around(play, effect, cause,
                         std::array{source != nullptr ? source->position : cause.origin});
        } else {
            apply_around(play, effect, cause, targets);
        }
    }
}

void follow_with(Play& play, const Effects& effects, const Cause& cause, Point at) {
    enqueue(play, {.cause = cause, .at = at, .effects = &effects});
}

void follow_with(Play& play, const Effects& effects, const Cause& cause, const Actor& victim) {
    enqueue(play, {.cause = cause, .at = victim.position, .effects = &effects, .victim = victim.id});
}

void settle(Play& play) {
    while (!play.consequences.empty() && play.work_left > 0 && !play.is_cut_short()) {
        const Consequence next = play.consequences.front();
        play.consequences.pop_front();
        --play.work_left;
        if (next.effects == nullptr) {
            touch(play, next.at, next.element, next.cause);
            continue;
        }
        const Actor* victim = find_actor(play, next.victim);
        apply_effects(play, *next.effects, next.cause,
                      std::array{victim != nullptr ? victim->position : next.at});
    }
    play.consequences.clear();
}

}  // namespace wickdelve
