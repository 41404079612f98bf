#include "rules/actors/movement.hpp"

#include "content/own_words.hpp"
#include "mechanics/guardians.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/minds/paths.hpp"
#include "rules/player/items.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/set_down.hpp"
#include "rules/senses/light.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/noise.hpp"

namespace wickdelve {
namespace {

constexpr int longest_slide = 24;
constexpr int ledge_search_radius = 6;
constexpr int teleport_tries = 12;
constexpr int teleport_reach = 120;

Footing footing_at(const Play& play, Point at) {
    return footing_of(play.pack, play.world.floor.tiles[at]);
}

void meet_terrain(Play& play, Actor& actor) {
    const Point at = actor.position;
    const TerrainId ground = play.world.floor.tiles[at].ground;
    const Terrain& underfoot = play.pack[ground];
    const bool is_door = underfoot.role == Role::door;
    if (underfoot.opens_to && (is_door || (underfoot.role == Role::none && !actor.has(Flag::flies)))) {
        set_terrain(play, at, underfoot.opens_to);
        if (is_door && actor.is_player()) {
            sound(play, Cue::door);
        }
    }
    if (!play.world.is_roaming) {
        feel_terrain(play, actor, &Terrain::on_enter);
        test_footing(play, actor);
    }
}

void arrive(Play& play, Actor& actor) {
    actor.wind_up.reset();
    if (actor.is_player()) {
        cast_sight(play);
    }
    bring_lantern_along(play, actor);
    meet_terrain(play, actor);
}

void slam(Play& play, Actor& actor, const Cause& cause) {
    narrate(play, actor, actor.is_player() ? Tone::warning : Tone::plain, "slam", "to a stop");
    if (play.foresight != nullptr) {
        play.foresight->slammed.push_back(actor.id);
    }
    follow_with(play, play.pack.laws.on_slam, cause, actor);
    if (Actor* pusher = find_actor(play, cause.source); pusher != nullptr && pusher != &actor) {
        trigger(play, *pusher, Moment::slam, {.other = &actor});
    }
}

void fall(Play& play, Actor& actor) {
    if (is_guardian(play, actor)) {
        if (const std::optional<Point> ledge = room_near(play, actor, actor.position, ledge_search_radius)) {
            narrate(play, actor, Tone::warning, "catch", "the edge");
            enter(play, actor, *ledge);
        }
        return;
    }
    narrate(play, actor, side_of(play, actor) == Side::friend_ ? Tone::danger : Tone::good, "fall");
    if (is_seen(play, actor)) {
        sound(play, Cue::fall);
    }
    if (actor.is_player()) {
        play.is_falling = true;
    } else {
        actor.health = 0;
        play.world.kills += is_foe(play, actor) ? 1 : 0;
    }
}

}  // namespace

bool is_vacant(Play& play, Point at) {
    return play.tile_index.passable[at] && actor_at(play, at) == nullptr;
}

std::optional<Point> room_near(Play& play, const Actor& actor, Point near, int radius) {
    const BitGrid& ways = walkable_for(play, actor);
    const Obstacles obstacles = obstacles_of(play);
    for (const Point at : area(near, radius, obstacles)) {
        if (ways[at] && !obstacles.is_solid(at) && !obstacles.is_occupied(at)) {
            return at;
        }
    }
    return std::nullopt;
}

void enter(Play& play, Actor& actor, Point to) {
    actor.position = to;
    arrive(play, actor);
}

void walk(Play& play, Actor& actor, Point to) {
    const Point from = actor.position;
    enter(play, actor, to);
    if (actor.health <= 0 || play.is_cut_short() || play.world.is_roaming) {
        return;
    }
    trigger(play, actor, Moment::step, {.at = from});
    if (actor.is_player()) {
        make_footfall(play);
        gather_items(play);
    } else if (is_bogged_down(play, actor)) {
        actor.is_winded = true;
    }
}

bool is_bogged_down(const Play& play, const Actor& actor) {
    const Footing footing = footing_at(play, actor.position);
    return (footing == Footing::wading || footing == Footing::deep) && !actor.has(Flag::wades) &&
           !actor.has(Flag::flies);
}

Point stagger(Play& play, const Actor& actor, Point step) {
    return actor.has(Flag::confused) && play.chance(play.pack.laws.tuning.stagger_chance)
               ? play.pick_direction(eight_directions)
               : step;
}

bool gives_ground(Play& play, const Actor& actor) {
    if (actor.has(Flag::anchored)) {
        return false;
    }
    const bool is_firm =
        is_guardian(play, actor) &&
        stands_firm(play.pack, actor.traits, actor.wind_up.has_value(), actor.free_turns_owed);
    if (is_firm) {
        report(play, actor, Tone::plain, "stands firm");
    }
    return !is_firm;
}

void note_moved(const Play& play, Actor& actor, Point from) {
    if (mended::guardians_cannot_be_locked(play.pack) && is_guardian(play, actor)) {
        actor.free_turns_owed = std::max(actor.free_turns_owed,
                                         mended::guardian_free_turns + steps_between(from, actor.position));
    }
}

void push(Play& play, Actor& actor, Point origin, int cells, const Cause& cause) {
    if (actor.position == origin || !gives_ground(play, actor)) {
        return;
    }
    const Point start = actor.position;
    const bool is_pull = cells < 0;
    const Point away = heading(origin, actor.position);
    const Obstacles obstacles = obstacles_of(play);
    int left = std::abs(cells);
    for (int moved = 0; left > 0 && moved < longest_slide && actor.health > 0 && !play.is_cut_short();
         ++moved) {
        const Point next = actor.position + (is_pull ? heading(actor.position, origin) : away);
        if (is_pull && next == origin) {
            return;
        }
        if (obstacles.is_solid(next) || obstacles.is_occupied(next)) {
            slam(play, actor, cause);
            return;
        }
        if (is_guardian(play, actor) && footing_at(play, next) == Footing::chasm) {
            narrate(play, actor, Tone::warning, "catch", "the edge");
            return;
        }
        enter(play, actor, next);
        note_moved(play, actor, start);
        const bool slides = footing_at(play, actor.position) == Footing::slippery && !actor.has(Flag::flies);
        left = std::max(left - 1, slides ? 1 : 0);
    }
}

void swap_places(Play& play, Actor& first, Actor& second) {
    std::swap(first.position, second.position);
    arrive(play, first);
    arrive(play, second);
}

void send_away(Play& play, Actor& actor) {
    const BitGrid& ways = walkable_for(play, actor);
    DistanceField& field = play.spare_field;
    field.compute(ways, std::array{actor.is_player() ? play.world.floor.start : actor.position},
                  teleport_reach);
    std::vector<Point> places;
    ways.bounds().for_each([&](Point at) {
        if (field.at(at) != DistanceField::unreached && ways[at]) {
            places.push_back(at);
        }
    });
    Point furthest = actor.position;
    for (int tries = 0; tries < teleport_tries && !places.empty(); ++tries) {
        const Point at = play.world.random.pick(places);
        const bool is_further = steps_between(actor.position, at) > steps_between(actor.position, furthest);
        if (is_further && is_vacant(play, at) && !play.world.floor.tiles[at].air) {
            furthest = at;
        }
    }
    narrate(play, actor, Tone::plain, "vanish", actor.is_player() ? "and turn up elsewhere" : "");
    enter(play, actor, furthest);
}

void test_footing(Play& play, Actor& actor) {
    if (actor.health <= 0 || actor.has(Flag::flies) || play.is_cut_short()) {
        return;
    }
    const Footing footing = footing_at(play, actor.position);
    if (footing == Footing::chasm) {
        fall(play, actor);
    } else if (footing == Footing::deep && actor.is_player() && !actor.has(Flag::swims) &&
               !play.world.hero.lantern.at) {
        snuff_lantern(play, 0, line_of(play.pack, &OwnLines::lantern_swum));
    }
}

}  // namespace wickdelve
