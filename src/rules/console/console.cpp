#include "rules/console/console.hpp"

#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/statuses.hpp"
#include "rules/floors/generate.hpp"
#include "rules/floors/route.hpp"
#include "rules/minds/paths.hpp"
#include "rules/player/brazier.hpp"
#include "rules/player/items.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/stairs.hpp"
#include "rules/senses/memory.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

constexpr int placing_reach = 8;
constexpr int placed_monster_gap = 2;
constexpr int revealed_turns = 500;

std::unexpected<std::string> no_room_here() {
    return std::unexpected<std::string>{"There is no room for it here."};
}

/// Of the vacant cells around the player that suit, the nearest to `ahead` steps in front.
template <class Suits>
std::optional<Point> spot_ahead(Play& play, int ahead, Suits suits) {
    const Point from = play.world.player.position;
    const Point wanted = from + (play.world.hero.facing * ahead);
    std::optional<Point> best;
    for (const Point at : area(from, placing_reach, obstacles_of(play))) {
        if (is_vacant(play, at) && suits(at) &&
            (!best || squared_distance(at, wanted) < squared_distance(*best, wanted))) {
            best = at;
        }
    }
    return best;
}

ConsoleResult console_add_monster(Play& play, MonsterId kind) {
    Actor monster = make_monster(play, kind, play.world.player.position, Mind::wandering);
    const BitGrid& ways = walkable_for(play, monster);
    // An eel is better seen on dry land than not at all.
    const auto at = spot_ahead(play, placed_monster_gap, [&](Point cell) { return ways[cell]; }).or_else([&] {
        return spot_ahead(play, placed_monster_gap,
                          [&](Point cell) { return is_safe(play.pack, play.world.floor.tiles[cell]); });
    });
    if (!at) {
        return no_room_here();
    }
    monster.position = monster.goal = monster.post = *at;
    play.world.floor.monsters.push_back(std::move(monster));
    say(play, Tone::story, fmt::format("You call up {}.", a_name(play.pack[kind])));
    return {};
}

ConsoleResult console_add_item(Play& play, ItemId kind) {
    Floor& floor = play.world.floor;
    const auto at = spot_ahead(play, 0, [&](Point cell) {
        return is_safe(play.pack, floor.tiles[cell]) &&
               !std::ranges::contains(floor.items, cell, &FloorItem::position);
    });
    const std::size_t before = floor.items.size();
    lay_item(play, {new_stack(play, kind), at.value_or(play.world.player.position)});
    if (floor.items.size() == before) {
        return no_room_here();
    }
    floor.remembered_items.push_back(floor.items.back());
    for (Disguise& disguise : play.world.disguises) {
        disguise.is_named = disguise.is_named || disguise.kind == kind;
    }
    say(play, Tone::story, fmt::format("You set down {}.", with_article(play.pack[kind].name)));
    return {};
}

ConsoleResult console_add_boon(Play& play, BoonId boon) {
    if (std::ranges::contains(play.world.hero.boons, boon)) {
        return std::unexpected{"You have that already."};
    }
    gain_boon(play, boon);
    say(play, Tone::story, fmt::format("You gain {}.", play.pack[boon].name));
    return {};
}

/// The floor underfoot is made afresh, which is how an edit to its recipe is seen.
void console_go_to_floor(Play& play, int depth) {
    World& world = play.world;
    std::erase_if(world.other_floors,
                  [depth](const Floor& kept) { return kept.depth == depth && !kept.visited_map.empty(); });
    if (depth == world.floor.depth) {
        start_floor(play, generate_floor(play.pack, world.seed, depth, world.route), depth);
    } else {
        go_to_floor(play, depth, std::nullopt);
    }
}

/// The route is cut back to above the floor's region, so that the floors below it follow on.
void console_go_to_heading(Play& play, const FloorHeading& floor) {
    World& world = play.world;
    if (leg_to(play.pack, world.seed, world.route, floor.depth).region != floor.region_id) {
        const int entrance = floor.depth - floor.number + 1;
        std::erase_if(world.route, [&](const Leg& leg) { return leg.depth >= entrance; });
        std::erase_if(world.other_floors, [&](const Floor& kept) { return kept.depth >= entrance; });
        world.route.push_back({floor.depth, floor.region_id});
    }
    console_go_to_floor(play, floor.depth);
}

void console_go_to_map(Play& play, const DrawnMap& drawn) {
    const FloorHeading* user = floor_drawn_as(play.pack, drawn.id);
    if (user == nullptr) {
        visit_map(play, drawn);
    } else {
        console_go_to_heading(play, *user);
    }
}

/// Null if the region has no floors.
const FloorHeading* entrance_of(const Pack& pack, std::size_t region) {
    const auto found =
        std::ranges::find(pack.floors, pack.atlas->regions.entries[region].id, &FloorHeading::region_id);
    return found != pack.floors.end() ? &*found : nullptr;
}

void console_heal(Play& play) {
    World& world = play.world;
    cure(play, world.player, {});
    world.player.health = max_health_of(play, world.player);
    world.hero.dread_hundredths = 0;
    recharge(play, max_skill_charges(play));
    if (const auto& lantern = play.pack.laws.lantern) {
        change_oil(play, lantern->capacity);
        world.hero.lantern.snuffed_turns = 0;
        relight_lantern(play);
    }
    say(play, Tone::good, "You are as good as new.");
}

bool names_something(const Pack& pack, ConsoleCommand order) {
    const auto is_in = [order](const auto& table) {
        return order.which >= 0 && order.which < std::ssize(table.entries);
    };
    switch (order.what) {
    case ConsoleVerb::monster:
        return is_in(pack.monsters);
    case ConsoleVerb::item:
        return is_in(pack.items);
    case ConsoleVerb::boon:
        return is_in(pack.boons);
    case ConsoleVerb::vault:
        return is_in(pack.atlas->vaults);
    case ConsoleVerb::map:
        return is_in(pack.atlas->maps);
    case ConsoleVerb::region:
        return is_in(pack.atlas->regions) &&
               entrance_of(pack, static_cast<std::size_t>(order.which)) != nullptr;
    case ConsoleVerb::floor:
        return order.which >= (pack.has_prologue ? 0 : 1) && order.which <= pack.last_depth();
    case ConsoleVerb::heal:
    case ConsoleVerb::reveal:
    case ConsoleVerb::clear:
        break;
    }
    return true;
}

}  // namespace

void visit_map(Play& play, const DrawnMap& drawn) {
    Floor& floor = play.world.floor;
    start_floor(play, drawn.map, floor.depth);
    floor.visited_map = drawn.id;
    std::erase_if(floor.exits,
                  [&](const Exit& exit) { return exit.floor < 0 || exit.floor > play.pack.last_depth(); });
}

ConsoleResult run_console_command(Play& play, ConsoleCommand order) {
    if (!names_something(play.pack, order)) {
        return std::unexpected{"There is no such thing."};
    }
    const auto index = static_cast<std::uint16_t>(order.which);
    switch (order.what) {
    case ConsoleVerb::monster:
        return console_add_monster(play, MonsterId{index});
    case ConsoleVerb::item:
        return console_add_item(play, ItemId{index});
    case ConsoleVerb::boon:
        return console_add_boon(play, BoonId{index});
    case ConsoleVerb::vault:
        return build_vault(play, play.pack.atlas->vaults.entries[index]);
    case ConsoleVerb::map:
        console_go_to_map(play, play.pack.atlas->maps.entries[index]);
        break;
    case ConsoleVerb::floor:
        console_go_to_floor(play, order.which);
        break;
    case ConsoleVerb::region:
        console_go_to_heading(play, *entrance_of(play.pack, index));
        break;
    case ConsoleVerb::heal:
        console_heal(play);
        break;
    case ConsoleVerb::reveal:
        for (const Secret secret : {Secret::map, Secret::items, Secret::monsters}) {
            reveal(play, secret, revealed_turns);
        }
        break;
    case ConsoleVerb::clear:
        play.world.floor.monsters.clear();
        say(play, Tone::story, "You have the floor to yourself.");
        break;
    }
    return {};
}

}  // namespace wickdelve
