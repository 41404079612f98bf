#include "rules/minds/targets.hpp"

#include "rules/actors/actor.hpp"
#include "rules/actors/sides.hpp"
#include "rules/minds/companions.hpp"
#include "rules/minds/mind.hpp"
#include "rules/senses/light.hpp"

namespace wickdelve {
namespace {

/// Monsters take no notice of each other from further off than this.
constexpr int rivalry_range = 8;

bool sees_monster(Play& play, const Actor& watcher, const Actor& other) {
    const int distance = steps_between(watcher.position, other.position);
    if (distance <= 1) {
        return true;
    }
    if (distance > rivalry_range || !play.pack[watcher.kind].senses.sight ||
        !Eyesight{watcher}.makes_out(other.position, is_lit(play, other.position))) {
        return false;
    }
    play.spare_sight.compute(play.tile_index.transparent, watcher.position, 2 * distance);
    return play.spare_sight.sees(other.position);
}

bool picks_fights(const Monster& kind) {
    const auto is_attack = [](const Behaviour& each) {
        return each.special_attack().value_or(SpecialAttack{}).effects != nullptr;
    };
    return (kind.attack.can_strike() || std::ranges::any_of(kind.behaviours, is_attack)) &&
           kind.does<behaviour::SeekLight>() == nullptr;
}

bool is_worth_fighting(const Play& play, const Actor& monster, const Actor& other) {
    if (other.health <= 0 || other.is_disguised || other.has(Flag::invulnerable) ||
        !are_enemies(play, monster, other)) {
        return false;
    }
    return side_of(play, monster) != Side::friend_ ||
           (!is_unaware(other) && is_within_leash(play, monster, other.position));
}

}  // namespace

const Actor* target_of(Play& play, const Actor& monster) {
    const Actor* rival = find_actor(play, monster.target);
    if (rival != nullptr && rival->health > 0 && are_enemies(play, monster, *rival)) {
        return rival;
    }
    return is_foe(play, monster) ? &play.world.player : nullptr;
}

bool senses_target(Play& play, const Actor& monster) {
    const Actor* target = target_of(play, monster);
    return target != nullptr &&
           (target->is_player() ? senses_player(play, monster) : sees_monster(play, monster, *target));
}

const Actor* target_in_line(Play& play, const Actor& monster) {
    const Actor* target = target_of(play, monster);
    const bool is_screened = target != nullptr && target->is_player() && !has_line(play, monster.position);
    return !is_screened && senses_target(play, monster) ? target : nullptr;
}

const Actor* choose_rival(Play& play, const Actor& monster) {
    const Actor* best = nullptr;
    // Twice the distance, so that the odd numbers can break ties.
    const auto rank = [&](const Actor& other) {
        return (2 * steps_between(monster.position, other.position)) - (monster.target == other.id ? 1 : 0);
    };
    int lowest = (2 * rivalry_range) + 1;
    for (const Actor& other : play.world.floor.monsters) {
        if (rank(other) < lowest && is_worth_fighting(play, monster, other) &&
            picks_fights(play.pack[monster.kind]) && sees_monster(play, monster, other)) {
            best = &other;
            lowest = rank(other);
        }
    }
    const bool prefers_player = best != nullptr && is_foe(play, monster) &&
                                rank(play.world.player) <= lowest && senses_player(play, monster);
    return prefers_player ? nullptr : best;
}

}  // namespace wickdelve
