#include "rules/effects/tile_index.hpp"

#include "mechanics/tiles.hpp"
#include "rules/minds/paths.hpp"
#include "rules/senses/light_maps.hpp"

namespace wickdelve {
namespace {

bool glows(const Pack& pack, Tile tile) {
    return std::ranges::any_of(tile.layers(),
                               [&](TerrainId layer) { return layer && pack[layer].glow.radius > 0; });
}

bool gives_element(const Pack& pack, Tile tile) {
    return std::ranges::any_of(tile.layers(), [&](TerrainId layer) { return layer && pack[layer].gives; });
}

bool has_sensors(const Pack& pack, Tile tile) {
    return std::ranges::any_of(tile.layers(),
                               [&](TerrainId layer) { return layer && !pack[layer].sensors.empty(); });
}

void keep_listed(std::vector<Point>& sorted, Point at, bool belongs) {
    const auto place = std::ranges::lower_bound(sorted, at);
    const bool is_listed = place != sorted.end() && *place == at;
    if (belongs && !is_listed) {
        sorted.insert(place, at);
    } else if (is_listed && !belongs) {
        sorted.erase(place);
    }
}

/// Each of the sorted lists of cells, with whether a tile belongs in it.
std::array<std::pair<std::vector<Point>*, bool>, 5> lists_for(Play& play, Tile tile) {
    TileIndex& index = play.tile_index;
    return {{{&index.glowing, glows(play.pack, tile)},
             {&index.giving, gives_element(play.pack, tile)},
             {&index.sensing, has_sensors(play.pack, tile)},
             {&index.optics, optic_in(play.pack, tile) != nullptr},
             {&index.beams, has_beam(play.pack, tile)}}};
}

/// A cell's sky, and a beam that crosses it or is beside an optic there.
Color sky_over(const Play& play, Point at) {
    const Pack& pack = play.pack;
    const Grid<Tile>& tiles = play.world.floor.tiles;
    const auto sky_of = [&](TerrainId id) { return id ? pack[id].sky.value_or(no_light) : no_light; };
    const auto beam_at = [&](Point cell) {
        return tiles.contains(cell) && has_beam(pack, tiles[cell]) ? sky_of(tiles[cell].air) : no_light;
    };
    Color light = sky_of(tiles[at].ground);
    if (optic_in(pack, tiles[at]) != nullptr) {
        for (const Point step : four_directions) {
            light = added(light, beam_at(at + step));
        }
    }
    return added(light, beam_at(at));
}

bool changes_glow(const Pack& pack, Tile before, Tile after) {
    return std::ranges::any_of(std::array{Layer::ground, Layer::cover, Layer::air}, [&](Layer layer) {
        return before[layer] != after[layer] && (glows(pack, {before[layer]}) || glows(pack, {after[layer]}));
    });
}

bool is_near_a_glow(const Play& play, Point at) {
    return std::ranges::any_of(play.tile_index.glowing, [&](Point source) {
        return std::ranges::any_of(play.world.floor.tiles[source].layers(), [&](TerrainId layer) {
            return layer && steps_between(source, at) <= play.pack[layer].glow.radius;
        });
    });
}

/// Each cell that a ray crosses or ends at is an optic or a beam, or is beside one.
bool may_change_beams(const Play& play, Point at, Tile before) {
    const Grid<Tile>& tiles = play.world.floor.tiles;
    const auto carries = [&](Tile tile) {
        return has_beam(play.pack, tile) || optic_in(play.pack, tile) != nullptr;
    };
    return carries(before) || carries(tiles[at]) || std::ranges::any_of(four_directions, [&](Point step) {
               return tiles.contains(at + step) && carries(tiles[at + step]);
           });
}

}  // namespace

void index_tiles(Play& play) {
    const Pack& pack = play.pack;
    const Grid<Tile>& tiles = play.world.floor.tiles;
    TileIndex& tile_index = play.tile_index;
    tile_index = {.transparent = BitGrid{tiles.width(), tiles.height()},
                  .passable = BitGrid{tiles.width(), tiles.height()},
                  .sky = Grid<Color>{tiles.width(), tiles.height()},
                  .changes_to_beams = tile_index.changes_to_beams + 1,
                  .changes_to_sight = tile_index.changes_to_sight + 1};
    tiles.bounds().for_each([&](Point at) {
        tile_index.transparent.set(at, is_transparent(pack, tiles[at]));
        tile_index.passable.set(at, is_passable(pack, tiles[at]));
        tile_index.sky[at] = sky_over(play, at);
        for (const auto& [cells, belongs] : lists_for(play, tiles[at])) {
            if (belongs) {
                cells->push_back(at);
            }
        }
    });
    for (const auto& list : lists_for(play, {})) {
        std::ranges::sort(*list.first);
    }
    prepare_paths(play);
    play.lights = {};
    play.is_view_stale = true;
}

void index_change(Play& play, Point at, Tile before) {
    const Pack& pack = play.pack;
    const Tile tile = play.world.floor.tiles[at];
    if (tile == before) {
        return;
    }
    TileIndex& tile_index = play.tile_index;
    const bool changes_sight = tile_index.transparent[at] != is_transparent(pack, tile);
    if (changes_glow(pack, before, tile) || (changes_sight && is_near_a_glow(play, at))) {
        play.lights.fixed_around.reset();
    }
    const bool is_by_beam = may_change_beams(play, at, before);
    tile_index.changes_to_beams += is_by_beam ? 1 : 0;
    tile_index.changes_to_sight += changes_sight ? 1 : 0;
    tile_index.transparent.set(at, is_transparent(pack, tile));
    tile_index.passable.set(at, is_passable(pack, tile));
    for (const auto& [cells, belongs] : lists_for(play, tile)) {
        keep_listed(*cells, at, belongs);
    }
    for (const Point near : {at, at + north, at + east, at + south, at + west}) {
        if (tile_index.sky.contains(near) && (near == at || is_by_beam)) {
            tile_index.sky[near] = sky_over(play, near);
        }
    }
    update_paths(play, at);
    if (play.world.floor.lighting == Lighting::whole && !play.is_view_stale) {
        play.view.cells[at].tile = tile;
    }
}

}  // namespace wickdelve
