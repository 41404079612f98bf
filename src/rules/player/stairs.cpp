#include "rules/player/stairs.hpp"

#include <fmt/format.h>

#include "content/atlas/atlas.hpp"
#include "content/own_words.hpp"
#include "mechanics/features.hpp"
#include "mechanics/mended_rules.hpp"
#include "mechanics/tiles.hpp"
#include "mechanics/winters.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/health.hpp"
#include "rules/actors/movement.hpp"
#include "rules/effects/beams.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/far_effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/effects/tile_index.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/floors/generate.hpp"
#include "rules/floors/route.hpp"
#include "rules/minds/companions.hpp"
#include "rules/minds/paths.hpp"
#include "rules/player/items.hpp"
#include "rules/player/outfit.hpp"
#include "rules/player/set_down.hpp"
#include "rules/record/chronicle.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

constexpr int landing_radius = 8;

/// Where the exit on a cell leads: as its map says, or else its terrain, or else to the next floor.
Exit exit_at(const Play& play, Point at) {
    const Floor& floor = play.world.floor;
    if (const auto listed = std::ranges::find(floor.exits, at, &Exit::at); listed != floor.exits.end()) {
        return *listed;
    }
    const Terrain& terrain = play.pack[floor.tiles[at].ground];
    const int next = play.pack.floor_on(play.world.route, floor.depth).next_depth;
    return {.at = at, .floor = terrain.leads_to > 0 ? terrain.leads_to.value : next, .to = terrain.to};
}

Leg leg_through(const Play& play, const Exit& exit) {
    const World& world = play.world;
    if (const auto stair = std::ranges::find(world.floor.stairs, exit.at, &Stair::at);
        stair != world.floor.stairs.end()) {
        return stair->to;
    }
    const FloorHeading* named = play.pack.find_floor(exit.to);
    return named != nullptr ? leg_into(play.pack, world.seed, world.route, *named)
                            : leg_to(play.pack, world.seed, world.route,
                                     std::max(exit.floor, play.pack.has_prologue ? 0 : 1));
}

/// Notes where the floor's lit and dark stairs lead, if it has a choice to offer.
void find_stairs(Play& play) {
    World& world = play.world;
    Floor& floor = world.floor;
    const auto legs = stairs_from(play.pack, world.seed, world.route, floor.depth);
    const StairTerrain& kinds = play.pack.atlas->descent.stairs;
    for (std::size_t side = 0; legs && side < legs->size(); ++side) {
        const std::size_t before = floor.stairs.size();
        floor.tiles.bounds().for_each([&](Point at) {
            if (floor.stairs.size() == before &&
                floor.tiles[at].ground == (side == 0 ? kinds.lit : kinds.dark) &&
                !std::ranges::contains(floor.exits, at, &Exit::at)) {
                floor.stairs.push_back({at, (*legs)[side]});
            }
        });
    }
}

void note_leg(Play& play, const Leg& leg) {
    if (mended::routes_are_kept(play.pack) && !play.world.is_roaming) {
        extend_route(play.world.route, leg);
    }
}

std::optional<Point> first_exit_to(const Play& play, int depth) {
    const Grid<Tile>& tiles = play.world.floor.tiles;
    std::optional<Point> found;
    tiles.bounds().for_each([&](Point at) {
        if (!found && role_of(play.pack, tiles[at]) == Role::exit && exit_at(play, at).floor == depth) {
            found = at;
        }
    });
    return found;
}

void win(Play& play) {
    play.world.phase = Phase::won;
    say(play, Tone::story, line_of(play.pack, &OwnLines::goal_used));
    sound(play, Cue::victory);
}

}  // namespace

void place_player(Play& play, Point wanted) {
    Actor& player = play.world.player;
    const Floor& floor = play.world.floor;
    player.position = {-1, -1};  // or the player would be in their own way
    const Point near = floor.tiles.contains(wanted) ? wanted : floor.start;
    player.position = room_near(play, player, near, landing_radius).value_or(floor.start);
    if (!play.tile_index.passable[player.position]) {
        player.position = floor.start;
    }
    std::erase_if(play.world.floor.monsters,
                  [&](const Actor& usurper) { return usurper.position == player.position; });
    cast_light(play);
}

void populate(Play& play, const Map& map) {
    Floor& floor = play.world.floor;
    for (const Map::PlacedItem& item : map.items) {
        lay_item(play, {new_stack(play, item.kind), item.at});
    }
    if (play.world.is_roaming) {
        return;
    }
    for (const Map::PlacedMonster& monster : map.monsters) {
        if (is_vacant(play, monster.at)) {
            const bool sleeps = play.chance(play.pack[monster.kind].sleeps);
            const Mind mind = monster.mind.value_or(sleeps ? Mind::asleep : Mind::wandering);
            floor.monsters.push_back(make_monster(play, monster.kind, monster.at, mind));
        }
    }
    prepare_paths(play);
    start_patches(play);
}

void start_floor(Play& play, const Map& map, int depth) {
    World& world = play.world;
    regain_lantern(play);
    const bool needs_daylight =
        map.lighting == Lighting::dark && (world.is_roaming || !has_darkness(play.pack));
    world.floor = {.depth = depth,
                   .lighting = needs_daylight ? Lighting::daylight : map.lighting,
                   .start = map.start,
                   .tiles = map.tiles,
                   .memory = Grid<Tile>{map.tiles.width(), map.tiles.height()},
                   .exits = map.exits,
                   .signs = map.signs};
    world.player.position = map.start;
    apply_winters(play.pack, world.winter, world.floor.tiles);
    index_tiles(play);
    populate(play, map);
    cast_light(play);
    trace_beams(play);
    play.events.emplace_back(event::Arrived{depth});
    if (!world.is_roaming) {
        note_leg(play, leg_to(play.pack, world.seed, world.route, depth));
        find_stairs(play);
        say(play, Tone::story, arrival_line(play.pack, world.seed, play.pack.floor_on(world.route, depth)));
    }
}

void go_to_floor(Play& play, int depth, std::optional<Point> arrival) {
    go_by_leg(play, leg_to(play.pack, play.world.seed, play.world.route, depth), arrival);
}

void go_by_leg(Play& play, const Leg& leg, std::optional<Point> arrival) {
    World& world = play.world;
    const int depth = leg.depth;
    play.consequences.clear();
    std::vector<Actor> party = gather_party(play);
    regain_lantern(play);
    const int left = world.floor.depth;
    if (play.pack.laws.keeps_floors) {
        std::erase_if(world.floor.monsters, [](const Actor& monster) { return monster.health <= 0; });
        world.other_floors.push_back(std::move(world.floor));
    }
    if (left == 0 && !play.pack.laws.keeps_floors) {
        outfit_player(play);
    }
    if (&play.pack.floor_on(world.route, depth) != &play.pack.floor_of(leg)) {
        std::erase_if(world.other_floors, [&](const Floor& beside) { return beside.depth == depth; });
    }
    note_leg(play, leg);
    const auto kept = std::ranges::find(world.other_floors, depth, &Floor::depth);
    const bool is_new = kept == world.other_floors.end();
    if (is_new) {
        start_floor(play, generate_floor(play.pack, world.seed, depth, world.route), depth);
    } else {
        world.floor = std::move(*kept);
        world.other_floors.erase(kept);
        index_tiles(play);
        play.events.emplace_back(event::Arrived{depth});
        if (const std::string& name = play.pack.floor_of(leg).region; !name.empty()) {
            say(play, Tone::plain, name + ", again.");
        }
    }
    if (!arrival && play.pack.laws.keeps_floors) {
        arrival = first_exit_to(play, left);
    }
    if (arrival || !is_new) {
        place_player(play, arrival.value_or(world.floor.start));
    }
    open_chapter(play);
    lay_far_changes(play);
    place_party(play, std::move(party));
    play.births_left = 0;
    if (mended::every_arrival_triggers(play.pack)) {
        make_room_for_births(play);
    }
    if (const Prospect* prospect = is_new ? play.pack.prospect_of(leg) : nullptr) {
        follow_with(play, prospect->on_arrive, caused_by(world.player), world.player);
    }
    trigger(play, world.player, Moment::arrive);
}

void descend(Play& play) {
    bring_friends_to_exit(play);
    if (play.is_cut_short()) {
        return;
    }
    const Floor& floor = play.world.floor;
    const Point at = play.world.player.position;
    const Exit exit = exit_at(play, at);
    if (role_of(play.pack, floor.tiles[at]) == Role::goal || exit.floor > play.pack.last_depth()) {
        win(play);
    } else {
        leave_lantern_behind(play);
        go_by_leg(play, leg_through(play, exit), exit.arrives_at);
    }
}

bool fall_leads_on(const Pack& pack, const FloorHeading& floor) {
    return pack.laws.is_descent && floor.next_depth <= pack.last_depth() && !floor.climbs_back;
}

void land(Play& play) {
    const FloorHeading& floor = play.pack.floor_on(play.world.route, play.world.floor.depth);
    play.is_falling = false;
    play.consequences.clear();
    if (!fall_leads_on(play.pack, floor)) {
        say(play, Tone::warning, "You catch a ledge, and climb back to where you came in.");
        place_player(play, play.world.floor.start);
    } else {
        go_to_floor(play, floor.next_depth, std::nullopt);
    }
    hit_the_ground(play);
}

void hit_the_ground(Play& play) {
    Actor& player = play.world.player;
    const int damage = player.has(Flag::soft_landing)
                           ? 0
                           : std::min(play.roll(play.pack.laws.fall_damage), player.health - 1);
    if (damage > 0) {
        say(play, Tone::warning, fmt::format("You take {} damage from the fall.", damage));
        hurt(play, player, damage, {}, {.origin = player.position, .thing = "the fall"});
    }
}

}  // namespace wickdelve
