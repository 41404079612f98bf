#include "rules/player/stairs.hpp"

#include <fmt/format.h>

#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/health.hpp"
#include "rules/actors/movement.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/floors/generate.hpp"
#include "rules/minds/ways.hpp"
#include "rules/player/items.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

constexpr int landing_radius = 8;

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
    prepare_ways(play);
    start_patches(play);
}

/// Puts the player on a cell of a floor that has been lived on, or as near to it as is safe.
void set_down(Play& play, Point wanted) {
    Actor& player = play.world.player;
    const Floor& floor = play.world.floor;
    player.position = {-1, -1};  // or the player would be in their own way
    const Point near = floor.tiles.contains(wanted) ? wanted : floor.start;
    player.position = room_near(play, player, near, landing_radius).value_or(floor.start);
    if (const auto usurper = std::ranges::find(floor.monsters, player.position, &Actor::position);
        usurper != floor.monsters.end()) {
        play.world.floor.monsters.erase(usurper);
    }
    if (!play.survey.passable[player.position]) {
        player.position = floor.start;
    }
    cast_light(play);
}

void go_to_floor(Play& play, int depth, std::optional<Point> arrival) {
    World& world = play.world;
    play.consequences.clear();
    const bool leaves_prologue = world.floor.depth == 0;
    if (play.pack.laws.keeps_floors) {
        std::erase_if(world.floor.monsters, [](const Actor& monster) { return monster.health <= 0; });
        world.other_floors.push_back(std::move(world.floor));
    }
    if (leaves_prologue && !play.pack.laws.keeps_floors) {
        outfit_player(play);
    }
    const auto kept = std::ranges::find(world.other_floors, depth, &Floor::depth);
    if (kept == world.other_floors.end()) {
        start_floor(play, generate_floor(play.pack, world.seed, depth), depth);
    } else {
        world.floor = std::move(*kept);
        world.other_floors.erase(kept);
        survey_floor(play);
        arrival = arrival.value_or(world.floor.start);
        play.events.emplace_back(event::Arrived{depth});
    }
    if (arrival) {
        set_down(play, *arrival);
    }
    play.births_left = 0;
    trigger(play, world.player, Moment::arrive);
}

void win(Play& play) {
    play.world.phase = Phase::won;
    say(play, Tone::story, "It is done.");
    sound(play, Cue::victory);
}

}  // namespace

void outfit_player(Play& play) {
    World& world = play.world;
    const Laws& laws = play.pack.laws;
    world.player = {.position = world.player.position};
    world.hero = {.calling = world.hero.calling};
    deal_looks(play);
    if (laws.lantern && !world.is_roaming) {
        world.hero.lantern.setting = laws.lantern->starts ? laws.lantern->starts : SettingId{0};
        world.hero.lantern.oil =
            world.hero.calling ? play.pack[world.hero.calling].oil : laws.lantern->capacity;
    }
    if (world.hero.calling) {
        for (const ItemId item : play.pack[world.hero.calling].kit) {
            outfit_with(play, item);
        }
    }
    refresh_profile(play, world.player);
    world.player.health = max_health_of(play, world.player);
    world.hero.skill_charges = max_skill_charges(play);
}

void start_floor(Play& play, const Map& map, int depth) {
    World& world = play.world;
    const bool needs_daylight = map.lighting == Lighting::dark && !world.hero.lantern.setting;
    world.floor = {.depth = depth,
                   .lighting = needs_daylight ? Lighting::daylight : map.lighting,
                   .start = map.start,
                   .tiles = map.tiles,
                   .memory = Grid<Tile>{map.tiles.width(), map.tiles.height()},
                   .exits = map.exits,
                   .signs = map.signs};
    world.player.position = map.start;
    survey_floor(play);
    populate(play, map);
    cast_light(play);
    play.events.emplace_back(event::Arrived{depth});
    if (!world.is_roaming) {
        say(play, Tone::story, play.pack.floors[static_cast<std::size_t>(depth)].arrival);
    }
}

void descend(Play& play) {
    const Floor& floor = play.world.floor;
    const Point at = play.world.player.position;
    const auto listed = std::ranges::find(floor.exits, at, &Exit::at);
    const Exit exit = listed != floor.exits.end() ? *listed : Exit{at, floor.depth + 1};
    if (role_of(play.pack, floor.tiles[at]) == Role::goal || exit.floor > play.pack.last_depth()) {
        win(play);
    } else {
        go_to_floor(play, std::max(exit.floor, play.pack.has_prologue ? 0 : 1), exit.arrives_at);
    }
}

void land(Play& play) {
    Actor& player = play.world.player;
    const int depth = play.world.floor.depth;
    play.is_falling = false;
    play.consequences.clear();
    if (depth == play.pack.last_depth() || play.pack.floors[static_cast<std::size_t>(depth)].climbs_back) {
        say(play, Tone::warning, "You catch a ledge, and climb back to where you came in.");
        set_down(play, play.world.floor.start);
    } else {
        go_to_floor(play, depth + 1, std::nullopt);
    }
    const int damage = player.has(Flag::soft_landing)
                           ? 0
                           : std::min(play.roll(play.pack.laws.fall_damage), player.health - 1);
    if (damage > 0) {
        say(play, Tone::warning, fmt::format("You take {} damage from the fall.", damage));
        hurt(play, player, damage, {}, {.origin = player.position});
    }
}

void read_signs(Play& play) {
    std::erase_if(play.world.floor.signs, [&](const Sign& sign) {
        const bool is_near = within_radius(sign.at, play.world.player.position, sign.radius);
        if (is_near) {
            say(play, Tone::story, sign.text);
        }
        return is_near;
    });
}

}  // namespace wickdelve
