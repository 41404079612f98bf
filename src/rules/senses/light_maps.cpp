#include "rules/senses/light_maps.hpp"

namespace wickdelve {
namespace {

constexpr int block_size = 32;

void darken(LightMap& map, const Grid<Tile>& tiles) {
    if (map.cells.bounds() != tiles.bounds()) {
        map.cells = Grid<Color>{tiles.width(), tiles.height()};
    }
    for (const Point at : map.lit) {
        map.cells[at] = no_light;
    }
    map.lit.clear();
}

void shine(Play& play, LightMap& map, LightSource source) {
    play.spare_sight.compute(play.tile_index.transparent, source.at, source.radius);
    play.spare_sight.for_each([&](Point at) {
        Color& cell = map.cells[at];
        if (cell == no_light) {
            map.lit.push_back(at);
        }
        cell = added(cell, faded(source.color, squared_distance(source.at, at), source.radius));
    });
}

void list_movers(const Play& play, std::vector<LightSource>& movers) {
    const World& world = play.world;
    const auto add_if_near = [&](Point at, const Glow& glow) {
        if (glow.radius > 0 &&
            steps_between(at, world.player.position) <= play.pack.laws.sight_limit + glow.radius) {
            movers.push_back({at, glow.radius, glow.color});
        }
    };
    const auto add_actor = [&](const Actor& actor) {
        for (const Traits* traits : actor.traits.parts) {
            if (actor.health > 0) {
                add_if_near(actor.position, traits->glow);
            }
        }
    };
    movers.clear();
    add_actor(world.player);
    std::ranges::for_each(world.floor.monsters, add_actor);
    for (const Flare& flare : world.floor.flares) {
        add_if_near(flare.at, flare.glow);
    }
}

}  // namespace

Color blended(Color a, Color b) {
    const int red = a.r + b.r;
    const int green = a.g + b.g;
    const int blue = a.b + b.b;
    const int most = std::max({red, green, blue});
    const auto channel = [&](int sum) {
        return static_cast<std::uint8_t>(most > 255 ? sum * 255 / most : sum);
    };
    return {channel(red), channel(green), channel(blue)};
}

Point middle_of_block(const Play& play) {
    const Point player = play.world.player.position;
    return {(player.x / block_size * block_size) + (block_size / 2),
            (player.y / block_size * block_size) + (block_size / 2)};
}

int reach_of_block(const Play& play) {
    return (block_size / 2) + play.pack.laws.sight_limit;
}

void cast_fixed_light(Play& play) {
    const Floor& floor = play.world.floor;
    const Point middle = middle_of_block(play);
    if (std::exchange(play.lights.fixed_around, middle) == middle) {
        return;
    }
    darken(play.lights.fixed, floor.tiles);
    darken(play.lights.havens, floor.tiles);
    for (const Point at : play.tile_index.glowing) {
        if (steps_between(at, middle) > reach_of_block(play) + Radius::most) {
            continue;
        }
        for (const TerrainId layer : floor.tiles[at].layers()) {
            if (!layer || play.pack[layer].glow.radius == 0) {
                continue;
            }
            const LightSource source{at, play.pack[layer].glow.radius, play.pack[layer].glow.color};
            shine(play, play.lights.fixed, source);
            if (play.pack[layer].is_haven) {
                shine(play, play.lights.havens, source);
            }
        }
    }
}

void cast_moving_light(Play& play) {
    Lights& lights = play.lights;
    list_movers(play, lights.spare_movers);
    const std::uint64_t changes = play.tile_index.changes_to_sight;
    if (std::exchange(lights.changes_to_sight, changes) == changes && lights.spare_movers == lights.movers) {
        return;
    }
    std::swap(lights.movers, lights.spare_movers);
    darken(lights.moving, play.world.floor.tiles);
    for (const LightSource& source : lights.movers) {
        shine(play, lights.moving, source);
    }
}

}  // namespace wickdelve
