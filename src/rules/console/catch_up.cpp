// Shows an edit in a game that is under way: a drawn map as it is drawn now, and creatures with their new
// health, with the player where they were.
#include <fmt/format.h>

#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/console/console.hpp"
#include "rules/floors/generate.hpp"
#include "rules/game.hpp"
#include "rules/player/stairs.hpp"
#include "rules/senses/light.hpp"
#include "rules/senses/perception.hpp"

namespace wickdelve {
namespace {

/// Null for a generated floor.
const DrawnMap* drawing_of(const Pack& pack, const Route& route, const Floor& floor) {
    const Atlas& atlas = *pack.atlas;
    const std::string& id = floor.visited_map.empty() ? recipe_of(pack, pack.floor_on(route, floor.depth)).map
                                                      : floor.visited_map;
    const Id<DrawnMap> found = atlas.maps.find(id);
    return found ? &atlas.maps[found] : nullptr;
}

/// What stands where, by the names in the files, since indices differ from pack to pack. It leaves out how
/// things look and read, which can change under a floor in play.
std::string layout_of(const Pack& pack, const Map& map) {
    std::string text = fmt::format("{} {} {} {}\n", map.tiles.width(), map.start.x, map.start.y,
                                   static_cast<int>(map.lighting));
    const auto note = [&text](Point at, std::string_view what) {
        text += fmt::format("\n{} {} {}", at.x, at.y, what);
    };
    for (const Tile& tile : map.tiles.cells()) {
        for (const TerrainId layer : tile.layers()) {
            text += layer ? pack[layer].id + ' ' : " ";
        }
        text += is_passable(pack, tile) ? '.' : '#';
    }
    for (const Map::PlacedItem& item : map.items) {
        note(item.at, pack[item.kind].id);
    }
    for (const Map::PlacedMonster& monster : map.monsters) {
        note(monster.at, fmt::format("{} {}", pack[monster.kind].id,
                                     monster.mind ? static_cast<int>(*monster.mind) : -1));
    }
    for (const Exit& exit : map.exits) {
        note(exit.at, std::to_string(exit.floor));
        note(exit.arrives_at.value_or(Point{-1, -1}), "");
    }
    for (const Sign& sign : map.signs) {
        note(sign.at, fmt::format("{} {}", sign.radius.value, sign.text));
    }
    return text;
}

bool was_redrawn(const Pack& before, const Pack& after, const Route& route, const Floor& floor) {
    const auto layout_in = [&](const Pack& pack) {
        const DrawnMap* drawn = drawing_of(pack, route, floor);
        return drawn == nullptr ? "" : layout_of(pack, drawn->map);
    };
    return layout_in(before) != layout_in(after);
}

/// The cell itself if one can stand there, or else the nearest that is safe.
Point nearest_open_cell(Play& play, Point wanted) {
    const Floor& floor = play.world.floor;
    if (floor.tiles.contains(wanted) && is_vacant(play, wanted) &&
        footing_of(play.pack, floor.tiles[wanted]) != Footing::chasm) {
        return wanted;
    }
    Point best = floor.start;
    floor.tiles.bounds().for_each([&](Point at) {
        if (squared_distance(at, wanted) < squared_distance(best, wanted) &&
            is_safe(play.pack, floor.tiles[at]) && is_vacant(play, at)) {
            best = at;
        }
    });
    return best;
}

void put_player_near(Play& play, Point cell) {
    play.world.player.position = {-1, -1};  // or the player would be in their own way
    play.world.player.position = nearest_open_cell(play, cell);
}

/// On a floor that has just been started: what was known stays known, as it is now.
void keep_place(Play& play, const World& before) {
    Floor& floor = play.world.floor;
    put_player_near(play, before.player.position);
    floor.tiles.bounds().for_each([&](Point at) {
        const bool was_known = before.floor.memory.contains(at) && before.floor.memory[at].ground;
        floor.memory[at] = was_known ? floor.tiles[at] : Tile{};
    });
    floor.remembered_items.clear();
    for (const FloorItem& item : floor.items) {
        if (floor.memory[item.position].ground) {
            floor.remembered_items.push_back(item);
        }
    }
    play.is_view_stale = true;
}

void redraw_floor(Play& play, const Play& before) {
    Floor& floor = play.world.floor;
    const DrawnMap* drawn = drawing_of(play.pack, play.world.route, floor);
    if (drawn != nullptr && !floor.visited_map.empty()) {
        visit_map(play, *drawn);
    } else {
        start_floor(play, generate_floor(play.pack, play.world.seed, floor.depth, play.world.route),
                    floor.depth);
    }
    keep_place(play, before.world);
    if (const DrawnMap* old = drawing_of(before.pack, before.world.route, before.world.floor)) {
        std::erase_if(floor.signs, [&](const Sign& sign) {
            return std::ranges::contains(old->map.signs, sign.text, &Sign::text) &&
                   !std::ranges::contains(before.world.floor.signs, sign.text, &Sign::text);
        });
    }
}

/// Wounds stay as deep as they were, but none kills.
void carry_wounds(Play& play, Actor& actor, const Play& before, const Actor& was) {
    if (was.health > 0) {
        const int wounds = std::max(max_health_of(before, was) - was.health, 0);
        actor.health = std::max(max_health_of(play, actor) - wounds, 1);
    }
}

void carry_wounds(Play& play, Floor& floor, const Play& before) {
    const auto& others = before.world.other_floors;
    const auto kept = std::ranges::find(others, floor.depth, &Floor::depth);
    const std::vector<Actor>& were = (kept == others.end() ? before.world.floor : *kept).monsters;
    for (Actor& monster : floor.monsters) {
        if (const auto was = std::ranges::find(were, monster.id, &Actor::id); was != were.end()) {
            carry_wounds(play, monster, before, *was);
        }
    }
}

}  // namespace

void Game::stand_near(Point cell) {
    Play& play = *play_;
    put_player_near(play, cell);
    // What was seen from the map's own start is not known from here.
    play.world.floor.memory.fill({});
    play.world.floor.remembered_items.clear();
    *this = resume(play.shared_pack, std::move(play.world));
}

void Game::catch_up_with_edit(const Game& unedited) {
    Play& play = *play_;
    const Play& before = *unedited.play_;
    World& world = play.world;
    std::erase_if(world.other_floors,
                  [&](const Floor& kept) { return was_redrawn(before.pack, play.pack, world.route, kept); });
    if (world.is_roaming) {
        keep_place(play, before.world);
    } else if (world.floor.depth != before.world.floor.depth ||
               was_redrawn(before.pack, play.pack, world.route, world.floor)) {
        redraw_floor(play, before);
    }
    carry_wounds(play, world.player, before, before.world.player);
    carry_wounds(play, world.floor, before);
    for (Floor& kept : world.other_floors) {
        carry_wounds(play, kept, before);
    }
    cast_light(play);
    perceive(play);
    play.events.clear();
}

}  // namespace wickdelve
