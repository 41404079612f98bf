#include "rules/senses/memory.hpp"

#include <utility>

#include <wickdelve/grid/paths.hpp>

#include "content/atlas/atlas.hpp"
#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/sides.hpp"
#include "rules/player/identification.hpp"
#include "rules/player/items.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// Nobody expects smoke, flames or a beam to be there on coming back, so they are remembered as what they
/// leave.
Tile lasting_part_of(const Pack& pack, const Tile& tile) {
    const auto left_by = [&](TerrainId terrain, Layer layer) {
        if (!terrain || pack[terrain].lasts.most == 0) {
            return terrain;
        }
        const TerrainId next = pack[terrain].becomes;
        const TerrainId otherwise = layer == Layer::ground ? terrain : TerrainId{};
        return next && pack[next].layer == layer ? next : otherwise;
    };
    // A harmful beam is remembered, or a walk would keep coming back to it.
    const bool is_plain_beam = tile.air && pack[tile.air].is_beam && !pack[tile.air].is_harmful;
    return {left_by(tile.ground, Layer::ground), left_by(tile.cover, Layer::cover),
            is_plain_beam ? TerrainId{} : left_by(tile.air, Layer::air)};
}

/// Void has no look of its own to remember, so it counts as known beside any known open ground.
void note_void_around(Play& play, Point at) {
    const Floor& floor = play.world.floor;
    if (!play.pack[floor.memory[at].ground].is_passable) {
        return;
    }
    for (const Point step : eight_directions) {
        if (floor.tiles.contains(at + step) && !floor.tiles[at + step].ground) {
            play.view.cells[at + step].knowledge = Knowledge::remembered;
        }
    }
}

/// The colours of single cells, if the floor is a drawn map that has them. They live in the pack.
std::shared_ptr<const Grid<std::optional<CellColors>>> drawn_colors(const Play& play) {
    const Atlas& atlas = *play.pack.atlas;
    const Floor& floor = play.world.floor;
    const auto drawn =
        atlas.maps.find(recipe_of(play.pack, play.pack.floor_on(play.world.route, floor.depth)).map);
    if (!drawn || atlas.maps[drawn].map.cell_colors.bounds() != floor.tiles.bounds()) {
        return nullptr;
    }
    return {play.shared_pack, &atlas.maps[drawn].map.cell_colors};
}

void recall_floor(Play& play) {
    const Floor& floor = play.world.floor;
    View& view = play.view;
    view.cells = Grid<CellView>{floor.tiles.width(), floor.tiles.height()};
    view.visible.clear();
    if (!play.world.is_roaming) {
        view.cell_colors = drawn_colors(play);
    }
    floor.tiles.bounds().for_each([&](Point at) {
        if (floor.lighting == Lighting::whole) {
            view.cells[at] = {floor.tiles[at], Knowledge::visible, white};
        } else if (floor.memory[at].ground) {
            view.cells[at] = {floor.memory[at], Knowledge::remembered};
            note_void_around(play, at);
        }
    });
    play.is_view_stale = false;
}

void see_cell(Play& play, Point at, const Tile& tile, const Color& light) {
    Tile& remembered = play.world.floor.memory[at];
    const TerrainId before = remembered.ground;
    remembered = lasting_part_of(play.pack, tile);
    CellView& cell = play.view.cells[at];
    cell.tile = tile;
    cell.knowledge = Knowledge::visible;
    cell.light = light;
    if (before != remembered.ground) {
        note_void_around(play, at);
    }
}

void see_terrain(Play& play) {
    const Floor& floor = play.world.floor;
    View& view = play.view;
    for (const Point at : view.visible) {
        view.cells[at] = {floor.memory[at], Knowledge::remembered};
    }
    view.visible.clear();
    const Eyesight eyes{play.world.player};
    play.sight.for_each([&](Point at) {
        const Color light = is_lit(play, at) ? light_seen_at(play, at) : Color{};
        if (eyes.makes_out(at, light != Color{}) && floor.tiles[at].ground) {
            see_cell(play, at, floor.tiles[at], light);
            view.visible.push_back(at);
        }
    });
}

void see_disguise(Play& play, const Actor& monster, const behaviour::Ambush& ambush) {
    const Point at = monster.position;
    if (ambush.as_terrain && play.world.floor.lighting != Lighting::whole) {
        Tile tile = play.world.floor.tiles[at];
        tile[play.pack[ambush.as_terrain].layer] = ambush.as_terrain;
        see_cell(play, at, tile, play.view.cells[at].light);
    }
    if (ambush.as_item) {
        play.world.floor.remembered_items.push_back({new_stack(play, ambush.as_item), at});
    }
}

void see_items(Play& play) {
    Floor& floor = play.world.floor;
    const auto is_in_sight = [&](const FloorItem& item) { return play.view.sees(item.position); };
    std::erase_if(floor.remembered_items, is_in_sight);
    std::ranges::copy_if(floor.items, std::back_inserter(floor.remembered_items), is_in_sight);
    for (const Actor& monster : floor.monsters) {
        const auto* ambush =
            monster.is_disguised ? play.pack[monster.kind].does<behaviour::Ambush>() : nullptr;
        if (ambush != nullptr && play.view.sees(monster.position)) {
            see_disguise(play, monster, *ambush);
        }
    }
    play.view.items.clear();
    for (const FloorItem& item : floor.remembered_items) {
        play.view.items.push_back({view_of(play, item.stack), item.position, item.was_dropped});
    }
}

/// Two stairs are one choice, so whoever has found either knows of both.
void see_stairs(Play& play) {
    Floor& floor = play.world.floor;
    const auto is_known = [&](const Stair& stair) {
        return play.view.cells[stair.at].knowledge != Knowledge::unknown;
    };
    play.view.stairs.clear();
    if (std::ranges::none_of(floor.stairs, is_known)) {
        return;
    }
    for (const Stair& stair : floor.stairs) {
        if (!is_known(stair)) {
            floor.memory[stair.at] = {floor.tiles[stair.at].ground};
            play.view.cells[stair.at] = {floor.memory[stair.at], Knowledge::remembered};
            note_void_around(play, stair.at);
        }
        if (role_of(play.pack, play.view.cells[stair.at].tile) == Role::exit) {
            play.view.stairs.push_back(stair);
        }
    }
}

void reveal_map(Play& play) {
    Floor& floor = play.world.floor;
    floor.tiles.bounds().for_each([&](Point at) {
        const auto is_open = [&](Point step) { return play.tile_index.passable[at + step]; };
        if (play.tile_index.passable[at] || std::ranges::any_of(eight_directions, is_open)) {
            floor.memory[at] = lasting_part_of(play.pack, floor.tiles[at]);
        }
    });
    play.is_view_stale = true;
}

/// The way goes far round to keep an open lantern out of gas, and further to avoid harm, or a barrier that
/// may open. It is 0 for what never can be crossed.
std::uint8_t cost_on_the_way(const Pack& pack, Tile tile) {
    constexpr std::uint8_t cost_of_gas = 50;
    constexpr std::uint8_t cost_of_trouble = 150;
    if (is_safe(pack, tile)) {
        return meets_open_flame(pack, tile) ? cost_of_gas : std::uint8_t{1};
    }
    const TerrainId obstacle = obstacle_in(pack, tile);
    const bool may_be_crossed =
        obstacle ? !pack[obstacle].sensors.empty() : tile.ground && footing_of(pack, tile) != Footing::chasm;
    return may_be_crossed ? cost_of_trouble : std::uint8_t{0};
}

/// To the nearest of the goals. Returns whether there is one.
bool reveal_way(Play& play, std::span<const Point> goals) {
    Floor& floor = play.world.floor;
    const Point here = play.world.player.position;
    Costs costs{floor.tiles.width(), floor.tiles.height()};
    floor.tiles.bounds().for_each([&](Point at) {
        costs[at] = at == here ? std::uint8_t{1} : cost_on_the_way(play.pack, floor.tiles[at]);
    });
    DistanceField field;
    field.compute(costs, goals);
    if (field.at(here) == DistanceField::unreached) {
        return false;
    }
    for (std::optional<Point> on = here; on; on = field.step_down(*on)) {
        Rect{on->x - 1, on->y - 1, 3, 3}.for_each([&](Point at) {
            if (floor.tiles.contains(at)) {
                floor.memory[at] = lasting_part_of(play.pack, floor.tiles[at]);
            }
        });
    }
    play.is_view_stale = true;
    return true;
}

std::vector<Point> ways_out(const Play& play) {
    const Grid<Tile>& tiles = play.world.floor.tiles;
    std::vector<Point> cells;
    tiles.bounds().for_each([&](Point at) {
        if (is_way_out(play.pack, tiles[at])) {
            cells.push_back(at);
        }
    });
    return cells;
}

void reveal_people(Play& play) {
    std::vector<Point> places;
    for (Actor& monster : play.world.floor.monsters) {
        if (side_of(play, monster) == Side::neutral) {
            monster.seen_at = monster.position;
            places.push_back(monster.position);
        }
    }
    reveal_way(play, places);
}

}  // namespace

void look_around(Play& play) {
    if (play.is_view_stale) {
        recall_floor(play);
    }
    if (play.world.floor.lighting != Lighting::whole) {
        see_terrain(play);
    }
    see_stairs(play);
    see_items(play);
}

void reveal(Play& play, Secret secret, int turns) {
    switch (secret) {
    case Secret::map:
        reveal_map(play);
        say(play, Tone::good, reworded(play.pack, "You know the shape of this floor."));
        break;
    case Secret::items:
        play.world.floor.remembered_items = play.world.floor.items;
        say(play, Tone::good, "You know what lies where.");
        break;
    case Secret::monsters:
        play.world.hero.clairvoyant_turns = std::max(play.world.hero.clairvoyant_turns, turns);
        say(play, Tone::good, "You know who else is here.");
        break;
    case Secret::people:
        reveal_people(play);
        break;
    case Secret::way:
        say(play, Tone::good,
            reveal_way(play, ways_out(play)) ? "You know the way out." : "No way leads out from here.");
        break;
    }
}

}  // namespace wickdelve
