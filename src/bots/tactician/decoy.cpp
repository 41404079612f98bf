#include "bots/tactician/decoy.hpp"

namespace wickdelve::bots {
namespace {

constexpr int longest_walk_to_the_light = 8;

bool is_drawn_off(const View& view, const FloorNotes& notes, const LanternPlace& lantern,
                  const MonsterView& monster, Point player) {
    const Monster& kind = (*view.pack)[monster.kind];
    const bool is_gullible = kind.senses.sight && !kind.senses.dread && !monster.traits.has(Flag::wary) &&
                             !monster.traits.has(Flag::blind) && monster.health == monster.max_health &&
                             monster.mind != Mind::asleep && monster.mind != Mind::fleeing && !monster.threat;
    if (!is_gullible || !lantern.is_down || view.player.traits.has(Flag::hidden_light) ||
        !lantern_lights(view, notes, lantern, lantern.at) ||
        !has_clear_line(notes, monster.position, lantern.at)) {
        return false;
    }
    if (!is_dark(view, notes, lantern, player)) {
        // One that stares takes a turn to look round, which is time for one step in the light.
        return monster.is(Circumstance::lured) && !monster.is_stirring &&
               monster.is(Circumstance::in_lantern_light);
    }
    if (lantern_lights(view, notes, lantern, monster.position)) {
        return monster.mind != Mind::hunting || steps_between(monster.position, player) > 1;
    }
    return !within_radius(monster.position, player, 1 + std::max<int>(monster.traits.stats.night_sight, 0));
}

Point where_it_stares(const View& view, const FloorNotes& notes, const LanternPlace& lantern, Point at) {
    for (int steps = 0; steps < longest_walk_to_the_light && !lantern_lights(view, notes, lantern, at);
         ++steps) {
        at = at + std::ranges::min(eight_directions, {}, [&](Point step) {
                 return notes.open()[at + step] ? squared_distance(at + step, lantern.at) : INT32_MAX;
             });
    }
    return at;
}

}  // namespace

std::optional<Ambush> ambush_on(const View& view, const FloorNotes& notes, const LanternPlace& lantern,
                                const MonsterView& monster, Point player) {
    if (!is_drawn_off(view, notes, lantern, monster, player)) {
        return std::nullopt;
    }
    const Point stand = where_it_stares(view, notes, lantern, monster.position);
    const Attack& attack = *view.player.attack;
    if (attack.shape == Shape::ranged && steps_between(player, stand) <= attack.range &&
        has_clear_line(notes, player, stand)) {
        return Ambush{stand, player};
    }
    const bool is_in_dark = is_dark(view, notes, lantern, player);
    std::optional<Ambush> best;
    for (const Point step : eight_directions) {
        for (int reach = attack.shape == Shape::reach ? 2 : 1; reach > 0 && notes.open()[stand + step];
             --reach) {
            const Point from = stand + (step * reach);
            const bool is_nearer =
                !best || squared_distance(from, player) < squared_distance(best->strike_from, player);
            const Point midway = player + Point{(from.x - player.x) / 2, (from.y - player.y) / 2};
            if (is_nearer && notes.open()[from] && notes[from].harm == 0 &&
                has_clear_line(notes, player, from) &&
                (is_in_dark ? is_dark(view, notes, lantern, from + step_towards(from, player)) &&
                                  is_dark(view, notes, lantern, midway)
                            : from == player)) {
                best = Ambush{stand, from};
            }
        }
    }
    return best;
}

}  // namespace wickdelve::bots
