#include "rules/effects/effects.hpp"

#include "content/model/effect.hpp"
#include "mechanics/mended_rules.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/blame.hpp"
#include "rules/effects/far_effects.hpp"
#include "rules/effects/fire.hpp"
#include "rules/effects/kinds.hpp"
#include "rules/effects/trace.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/questions.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// The queue is bounded in length, as `Play::work_left` bounds it in time.
constexpr std::size_t longest_queue = 20'000;

/// What applying an effect to one cell takes from `Play::work_left`, beside the cell itself.
int work_of(const Play& play, const EffectKind& kind, const EffectTarget& landing) {
    constexpr int on_a_creature = 20;
    constexpr int any_line = 200;
    const bool is_met = landing.creature != nullptr || landing.at == landing.centre;
    const int search = is_met ? work_of_a_search(play) : 0;
    const int own = std::visit(
        Match{[](const effect::Noise& noise) { return noise.loudness * noise.loudness / 4; },
              [&](const effect::Say& line) {
                  const bool is_flat = mended::presentation_is_no_rule(play.pack);
                  return on_a_creature + (is_flat ? any_line : static_cast<int>(line.text.size()) / 4);
              },
              [](const effect::Summon& call) { return on_a_creature * call.count; },
              [](const effect::Give& gift) { return any_line * gift.count; },
              [](const effect::Ask&) { return any_line; }, [](const effect::Terrain&) { return 4; },
              [&](const effect::Teleport&) { return search; }, [&](const effect::Reveal&) { return search; },
              [](const auto&) { return 0; }},
        kind);
    return own + (landing.creature != nullptr ? on_a_creature : 0);
}

bool is_taken_in(Play& play, const Effect& effect, const Cause& cause, const Actor* source,
                 const Actor* creature) {
    if (effect.affects != Affects::anyone) {
        const bool has_both = creature != nullptr && source != nullptr;
        // For `foes`, a bystander is spared as an ally is.
        const bool is_same_side =
            has_both && (effect.affects == Affects::foes ? !are_enemies(play, *source, *creature)
                                                         : are_allies(play, *source, *creature));
        if (creature == nullptr ? effect.affects != Affects::others
                                : !takes_in(effect.affects, creature == source, is_same_side)) {
            return false;
        }
    }
    const bool happens = conditions_hold(play, effect.when, source, creature) && play.chance(effect.chance);
    if (play.trace != nullptr) {
        add_to_trace(play, {.effect = &effect, .happened = happens, .source = std::string{cause.thing}},
                     effect.when, source, creature);
    }
    return happens;
}

void note_landing(Foresight& foresight, const EffectTarget& landing, int radius) {
    foresight.reached.push_back(landing.at);
    if (radius > 0) {
        foresight.blasted.push_back(landing.at);
    }
    const bool is_by_monster = landing.source != nullptr && !landing.source->is_player();
    if (is_by_monster && landing.creature != nullptr && landing.creature->is_player() &&
        !foresight.player_hit_by) {
        foresight.player_hit_by = landing.source->id;
    }
}

/// Who is where is noted first, so that nobody is pushed into a second helping. The furthest go first, so
/// that they are out of the way of the nearer ones.
void apply_around(Play& play, const Effect& effect, const Cause& cause, std::span<const Point> centres) {
    Actor* source = find_actor(play, cause.source);
    const int radius = radius_of(effect, source != nullptr ? source->traits.stats : Stats{});
    std::vector<EffectTarget> landings;
    landings.reserve(centres.size());
    for (const Point centre : centres) {
        if (play.work_left <= 0) {
            return;
        }
        const std::vector<Point> blast =
            radius > 0 ? area(centre, radius, obstacles_of(play)) : std::vector<Point>{};
        const std::span<const Point> cells = radius > 0 ? std::span{blast} : std::span{&centre, 1};
        play.work_left -= static_cast<int>(cells.size());
        if (const auto* damage = std::get_if<effect::Damage>(&effect.kind);
            damage != nullptr && (radius > 0 || effect.at == Anchor::nearest_foe)) {
            show_burst(play, {cells.begin(), cells.end()},
                       damage->element ? play.pack[damage->element].color : white);
        }
        for (const Point at : cells) {
            if (play.world.floor.tiles.contains(at)) {
                landings.push_back({cause, source, centre, at, actor_at(play, at), effect.on_tag});
            }
        }
    }
    if (std::holds_alternative<effect::Push>(effect.kind)) {
        std::ranges::reverse(landings);
    }
    for (EffectTarget& landing : landings) {
        if (landing.creature != nullptr && landing.creature->health <= 0) {
            landing.creature = nullptr;
        }
        if (play.work_left <= 0 || play.is_cut_short()) {
            return;
        }
        play.work_left -= static_cast<int>(effect.when.size());
        if (is_taken_in(play, effect, cause, source, landing.creature)) {
            play.work_left -= work_of(play, effect.kind, landing);
            if (play.foresight != nullptr) {
                note_landing(*play.foresight, landing, radius);
            }
            const std::optional<Culprit> outer = std::exchange(play.culprit, culprit_of(play, cause));
            apply_kind(play, effect.kind, landing);
            play.culprit = outer;
        }
    }
}

/// Of those that the player sees, so that nothing hidden is given away. What has no source aims for the
/// player's side.
std::vector<Point> cell_of_nearest_foe(Play& play, const Cause& cause) {
    const Actor* source = find_actor(play, cause.source);
    const Actor& ally = source != nullptr ? *source : play.world.player;
    const Point from = source != nullptr ? source->position : cause.origin;
    std::vector<Point> nearest;
    const auto consider = [&](const Actor& other) {
        if (&other != &ally && other.health > 0 && are_enemies(play, ally, other) && is_seen(play, other) &&
            (nearest.empty() ||
             squared_distance(from, other.position) < squared_distance(from, nearest.front()))) {
            nearest = {other.position};
        }
    };
    if (has_line(play, from)) {
        consider(play.world.player);
        std::ranges::for_each(play.world.floor.monsters, consider);
    }
    play.work_left -= static_cast<int>(play.world.floor.monsters.size());
    return nearest;
}

std::vector<Point> centres_of(Play& play, const Effect& effect, const Cause& cause,
                              std::span<const Point> targets) {
    if (effect.on_tag) {
        std::vector<Point> cells = cells_tagged(play, effect.on_tag);
        for (const Actor& monster : play.world.floor.monsters) {
            if (monster.health > 0 && std::ranges::contains(play.pack[monster.kind].tags, effect.on_tag) &&
                !has_tag(play.pack, play.world.floor.tiles[monster.position], effect.on_tag)) {
                cells.push_back(monster.position);
            }
        }
        return cells;
    }
    switch (effect.at) {
    case Anchor::target:
        break;
    case Anchor::self: {
        const Actor* source = find_actor(play, cause.source);
        return {source != nullptr ? source->position : cause.origin};
    }
    case Anchor::lantern:
        return {lantern_position(play)};
    case Anchor::light:
        return cells_in_lantern_light(play);
    case Anchor::player:
        return {play.world.player.position};
    case Anchor::asker:
        return cell_of_asker(play);
    case Anchor::nearest_foe:
        return cell_of_nearest_foe(play, cause);
    }
    return {targets.begin(), targets.end()};
}

/// For an effect that is tested once, however many cells it has. `other` is the creature on the first.
bool passes_once(Play& play, const Effect& effect, const Cause& cause, std::span<const Point> centres) {
    play.work_left -= 1 + static_cast<int>(effect.when.size());
    return is_taken_in(play, effect, cause, find_actor(play, cause.source),
                       centres.empty() ? nullptr : actor_at(play, centres.front()));
}

void enqueue(Play& play, const Consequence& consequence) {
    if (!consequence.effects->empty() && play.consequences.size() < longest_queue) {
        play.consequences.push_back(consequence);
    }
}

}  // namespace

int work_of_a_search(const Play& play) {
    constexpr int cells_per_work = 16;
    // On a vast map, one search of the whole floor must still leave work for the rest of the turn.
    constexpr int dearest_search = 50'000;
    return std::min(static_cast<int>(play.world.floor.tiles.cells().size()) / cells_per_work, dearest_search);
}

void apply_effects(Play& play, const Effects& effects, const Cause& cause, std::span<const Point> targets) {
    for (const Effect& effect : effects) {
        if (play.work_left <= 0) {
            return;
        }
        const auto* place = std::get_if<effect::Terrain>(&effect.kind);
        if (place != nullptr && place->map && !is_on_map(play, place->map)) {
            if (passes_once(play, effect, cause, targets)) {
                change_far_map(play, place->map, effect.on_tag, place->terrain);
            }
            continue;
        }
        const std::vector<Point> centres = centres_of(play, effect, cause, targets);
        if (const auto* branch = std::get_if<effect::If>(&effect.kind)) {
            apply_effects(play, passes_once(play, effect, cause, centres) ? branch->then : branch->otherwise,
                          cause, centres);
        } else {
            apply_around(play, effect, cause, centres);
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
