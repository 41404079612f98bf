#include "rules/minds/paths.hpp"

#include "mechanics/tiles.hpp"
#include "rules/actors/movement.hpp"
#include "rules/minds/mind.hpp"
#include "rules/senses/light.hpp"

namespace wickdelve {
namespace {

constexpr unsigned gait_bit(Flag flag) {
    return 1U << static_cast<unsigned>(flag);
}

/// The flags that decide where a creature goes.
unsigned gait_of(const Actor& actor) {
    return actor.traits.flags & (gait_bit(Flag::flies) | gait_bit(Flag::swims) | gait_bit(Flag::aquatic) |
                                 gait_bit(Flag::shut_out) | gait_bit(Flag::light_footed));
}

bool is_willing(const Pack& pack, Tile tile, unsigned gait) {
    const auto is = [&](Flag flag) { return (gait & gait_bit(flag)) != 0; };
    if (!is_passable(pack, tile) || (is(Flag::shut_out) && role_of(pack, tile) == Role::door)) {
        return false;
    }
    for (const TerrainId layer : tile.layers()) {
        if (layer && pack[layer].is_harmful) {
            const bool is_underfoot = pack[layer].layer != Layer::air && !pack[layer].gives;
            if (!is_underfoot || !(is(Flag::flies) || is(Flag::light_footed))) {
                return false;
            }
        }
    }
    const Footing footing = footing_of(pack, tile);
    if (is(Flag::aquatic)) {
        return footing == Footing::wading || footing == Footing::deep;
    }
    return is(Flag::flies) || (footing != Footing::chasm && (footing != Footing::deep || is(Flag::swims)));
}

BitGrid& walkable_by_gait(Play& play, unsigned gait) {
    auto& by_gait = play.tile_index.paths.by_gait;
    for (auto& [each, ways] : by_gait) {
        if (each == gait) {
            return ways;
        }
    }
    const Grid<Tile>& tiles = play.world.floor.tiles;
    BitGrid ways{tiles.width(), tiles.height()};
    tiles.bounds().for_each([&](Point at) { ways.set(at, is_willing(play.pack, tiles[at], gait)); });
    return by_gait.emplace_back(gait, std::move(ways)).second;
}

/// A pack hunts one goal, and a wanderer keeps its own for many turns, so most of these are found ready.
/// One that stops short of `limit` gives the same steps, as long as it reaches whoever asks.
const DistanceField& route_to(Play& play, const Actor& monster, Point goal, int limit) {
    const unsigned gait = gait_of(monster);
    const auto will_do = [&](const PathCache::Route& route) {
        return route.gait == gait && route.goal == goal && route.limit >= 0 && route.limit <= limit &&
               (route.limit == limit || route.field.at(monster.position) != DistanceField::unreached);
    };
    PathCache& ways = play.tile_index.paths;
    if (const auto ready = std::ranges::find_if(ways.routes, will_do); ready != ways.routes.end()) {
        return ready->field;
    }
    PathCache::Route& route = ways.routes[ways.oldest_route];
    ways.oldest_route = (ways.oldest_route + 1) % ways.routes.size();
    route.gait = gait;
    route.goal = goal;
    constexpr int usual_detour = 3;
    const int direct = steps_between(monster.position, goal);
    for (const int reach : {direct + (direct / 2) + usual_detour, limit}) {
        route.limit = std::min(reach, limit);
        route.field.compute(walkable_by_gait(play, gait), std::array{goal}, route.limit);
        if (will_do(route)) {
            break;
        }
    }
    return route.field;
}

/// The open neighbour with the lowest score, if that beats standing still. Ties go by `eight_directions`.
template <class Score>
std::optional<Point> best_step(Play& play, const Actor& monster, Score score_of) {
    std::optional<Point> best;
    auto lowest = score_of(monster.position);
    for (const Point step : eight_directions) {
        const Point to = monster.position + step;
        if (score_of(to) < lowest && may_step(play, monster, to)) {
            lowest = score_of(to);
            best = to;
        }
    }
    return best;
}

/// Among equally short ways it takes the one that looks straightest. With no way, that is all there is.
std::optional<Point> step_down_field(Play& play, const Actor& monster, const DistanceField& field,
                                     Point goal) {
    return best_step(play, monster,
                     [&](Point at) { return std::pair{field.at(at), squared_distance(at, goal)}; });
}

}  // namespace

const BitGrid& walkable_for(Play& play, const Actor& actor) {
    return walkable_by_gait(play, gait_of(actor));
}

void prepare_paths(Play& play) {
    for (const Actor& monster : play.world.floor.monsters) {
        walkable_for(play, monster);
    }
}

void update_paths(Play& play, Point at) {
    PathCache& ways = play.tile_index.paths;
    for (auto& [gait, open] : ways.by_gait) {
        const bool is_open = is_willing(play.pack, play.world.floor.tiles[at], gait);
        if (open[at] == is_open) {
            continue;
        }
        open.set(at, is_open);
        for (PathCache::Route& route : ways.routes) {
            const auto is_reached = [&](Point step) {
                return route.field.at(at + step) != DistanceField::unreached;
            };
            if (route.gait == gait &&
                (at == route.goal || std::ranges::any_of(eight_directions, is_reached))) {
                route.limit = -1;
            }
        }
    }
}

bool may_step(Play& play, const Actor& monster, Point to) {
    if (const auto* guard = play.pack[monster.kind].does<behaviour::Guard>()) {
        const int from_post = steps_between(monster.post, to);
        const bool is_going_back = from_post < steps_between(monster.post, monster.position);
        const bool is_stung = monster.mind == Mind::hunting && is_hurt(play, monster);
        if (guard->radius == 0 || (from_post > guard->radius && !is_going_back && !is_stung)) {
            return false;
        }
    }
    if (monster.has(Flag::shuns_lamps) && is_in_haven(play, to) && !is_in_haven(play, monster.position)) {
        return false;
    }
    return !monster.has(Flag::held) && walkable_for(play, monster)[to] && is_vacant(play, to);
}

std::optional<Point> step_to(Play& play, const Actor& monster, Point goal, int limit) {
    return step_down_field(play, monster, route_to(play, monster, goal, limit), goal);
}

std::optional<Point> step_around_allies(Play& play, const Actor& monster, Point goal) {
    BitGrid& ways = walkable_by_gait(play, gait_of(monster));
    std::vector<Point> blocked;
    for (const Actor& ally : play.world.floor.monsters) {
        if (&ally != &monster && ally.health > 0 && ways[ally.position] &&
            steps_between(ally.position, goal) <= 2) {
            blocked.push_back(ally.position);
            ways.set(ally.position, false);
        }
    }
    if (blocked.empty()) {
        return std::nullopt;
    }
    play.spare_field.compute(ways, std::array{goal}, play.pack.laws.tuning.flanking_range);
    for (const Point at : blocked) {
        ways.set(at, true);
    }
    if (play.spare_field.at(monster.position) == DistanceField::unreached) {
        return std::nullopt;
    }
    return step_down_field(play, monster, play.spare_field, goal);
}

std::optional<Point> step_away(Play& play, const Actor& monster, Point danger) {
    DistanceField& field = play.spare_field;
    field.compute_flee(walkable_for(play, monster), std::array{danger}, play.pack.laws.tuning.fleeing_range);
    if (field.at(monster.position) == DistanceField::unreached) {
        return best_step(play, monster, [&](Point at) { return -squared_distance(at, danger); });
    }
    return best_step(play, monster, [&](Point at) { return field.at(at); });
}

std::optional<Point> step_at_random(Play& play, const Actor& monster) {
    std::array steps = eight_directions;
    play.world.random.shuffle(steps);
    for (const Point step : steps) {
        if (may_step(play, monster, monster.position + step)) {
            return monster.position + step;
        }
    }
    return std::nullopt;
}

}  // namespace wickdelve
