#include "rules/effects/far_effects.hpp"

#include <utility>

#include "content/atlas/atlas.hpp"
#include "content/model/effect.hpp"
#include "mechanics/tiles.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/floors/route.hpp"
#include "rules/minds/companions.hpp"
#include "rules/player/stairs.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// Empty on a generated floor.
const std::string& map_underfoot(const Play& play) {
    const Floor& floor = play.world.floor;
    return floor.visited_map.empty()
               ? recipe_of(play.pack, play.pack.floor_on(play.world.route, floor.depth)).map
               : floor.visited_map;
}

Leg leg_of(const Play& play, const effect::Goto& destination) {
    const Pack& pack = play.pack;
    const World& world = play.world;
    return destination.map ? leg_into(pack, world.seed, world.route,
                                      *floor_drawn_as(pack, pack.atlas->maps[destination.map].id))
                           : leg_to(pack, world.seed, world.route, destination.floor);
}

}  // namespace

std::vector<Point> cells_tagged(Play& play, TagId tag) {
    const Grid<Tile>& tiles = play.world.floor.tiles;
    play.work_left -= work_of_a_search(play);
    std::vector<Point> cells;
    tiles.bounds().for_each([&](Point at) {
        if (has_tag(play.pack, tiles[at], tag)) {
            cells.push_back(at);
        }
    });
    return cells;
}

bool is_on_map(const Play& play, MapId map) {
    return map_underfoot(play) == play.pack.atlas->maps[map].id;
}

void change_far_map(Play& play, MapId map, TagId on_tag, TerrainId terrain) {
    std::vector<FarChange>& changes = play.world.far_changes;
    const FarChange change{play.pack.atlas->maps[map].id, on_tag, terrain};
    play.work_left -= static_cast<int>(changes.size());
    // However often a lever is pulled to and fro, only its last two pulls are kept.
    std::erase(changes, change);
    if (std::ssize(changes) < most_far_changes) {
        changes.push_back(change);
    }
}

void lay_far_changes(Play& play) {
    const auto is_here = [&](const FarChange& change) { return change.map == map_underfoot(play); };
    for (const FarChange& change : play.world.far_changes) {
        if (is_here(change) && play.work_left > 0) {
            for (const Point at : cells_tagged(play, change.on_tag)) {
                place_terrain(play, at, change.terrain, change.on_tag);
            }
        }
    }
    // A floor that is not kept is built afresh for each visit, and needs them again.
    if (play.pack.laws.keeps_floors) {
        std::erase_if(play.world.far_changes, is_here);
    }
}

void go_to_destination(Play& play) {
    const effect::Goto& destination = *std::exchange(play.destination, nullptr);
    play.is_falling = false;
    std::vector<Actor> party = gather_party(play);
    if (const Leg leg = leg_of(play, destination);
        &play.pack.floor_of(leg) != &play.pack.floor_on(play.world.route, play.world.floor.depth)) {
        go_by_leg(play, leg, std::nullopt);
    } else if (!destination.arrives_on) {
        place_player(play, play.world.floor.start);
    }
    if (destination.arrives_on) {
        const std::vector<Point> cells = cells_tagged(play, destination.arrives_on);
        place_player(play, cells.empty() ? play.world.player.position : cells.front());
    }
    place_party(play, std::move(party));
}

void end_run_with(Play& play, EndingId ending) {
    const Ending& kind = play.pack[ending];
    World& world = play.world;
    world.phase = kind.wins ? Phase::won : Phase::dead;
    world.ending = ending;
    if (!kind.wins) {
        world.cause =
            fill_in(play.pack, world.hero.counters, kind.title.empty() ? "came to a bad end" : kind.title);
    }
    say(play, kind.wins ? Tone::story : Tone::danger, kind.title);
    sound(play, kind.wins ? Cue::victory : Cue::death);
}

}  // namespace wickdelve
