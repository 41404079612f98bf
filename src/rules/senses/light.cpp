#include "rules/senses/light.hpp"

#include "mechanics/tiles.hpp"
#include "rules/player/lantern.hpp"

namespace wickdelve {
namespace {

constexpr Color no_light{};

/// Terrain's light is cast for all that is near the player's block of the map, and kept until the player
/// leaves the block or the terrain changes. So it costs nothing on most turns, and never the map's area.
constexpr int block_size = 32;

/// The share of a light that is left at its rim, in 256ths.
constexpr int rim_strength = 56;

/// Too much light keeps its hue, so that the ground around a fire is orange and not white.
Color added(Color a, Color b) {
    if (a == no_light || b == no_light) {
        return a == no_light ? b : a;
    }
    const int red = a.r + b.r;
    const int green = a.g + b.g;
    const int blue = a.b + b.b;
    const int most = std::max({red, green, blue});
    const auto channel = [&](int sum) {
        return static_cast<std::uint8_t>(most > 255 ? sum * 255 / most : sum);
    };
    return {channel(red), channel(green), channel(blue)};
}

/// Never quite black, so that every cell within the radius counts as lit.
Color faded(Color color, int squared, int radius) {
    const int rim = (radius * (radius + 1)) + 1;
    const int left = 256 * (rim - squared) / rim;
    const int strength = rim_strength + ((256 - rim_strength) * left * left / (256 * 256));
    const auto channel = [&](int value) {
        return static_cast<std::uint8_t>(std::max(value * strength / 256, 1));
    };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

void darken(LightMap& map, const Grid<Tile>& tiles) {
    if (map.cells.bounds() != tiles.bounds()) {
        map.cells = Grid<Color>{tiles.width(), tiles.height()};
    }
    for (const Point at : map.lit) {
        map.cells[at] = no_light;
    }
    map.lit.clear();
}

void shine(Play& play, LightMap& map, Point source, Glow glow) {
    if (glow.radius == 0) {
        return;
    }
    play.spare_sight.compute(play.tile_index.transparent, source, glow.radius);
    play.spare_sight.for_each([&](Point at) {
        if (map.cells[at] == no_light) {
            map.lit.push_back(at);
        }
        map.cells[at] = added(map.cells[at], faded(glow.color, squared_distance(source, at), glow.radius));
    });
}

void cast_fixed_light(Play& play) {
    const Floor& floor = play.world.floor;
    const Point player = play.world.player.position;
    const Point block{(player.x / block_size * block_size) + (block_size / 2),
                      (player.y / block_size * block_size) + (block_size / 2)};
    if (play.lights.fixed_around == block) {
        return;
    }
    play.lights.fixed_around = block;
    darken(play.lights.fixed, floor.tiles);
    darken(play.lights.havens, floor.tiles);
    const int reach = (block_size / 2) + play.pack.laws.sight_limit + Radius::most;
    for (const Point source : play.tile_index.glowing) {
        if (steps_between(source, block) > reach) {
            continue;
        }
        for (const TerrainId layer : floor.tiles[source].layers()) {
            shine(play, play.lights.fixed, source, layer ? play.pack[layer].glow : Glow{});
            if (layer && play.pack[layer].is_haven) {
                shine(play, play.lights.havens, source, play.pack[layer].glow);
            }
        }
    }
}

void cast_moving_light(Play& play) {
    const Floor& floor = play.world.floor;
    darken(play.lights.moving, floor.tiles);
    const auto shine_if_near = [&](Point source, Glow glow) {
        if (steps_between(source, play.world.player.position) <= play.pack.laws.sight_limit + glow.radius) {
            shine(play, play.lights.moving, source, glow);
        }
    };
    const auto shine_from = [&](const Actor& actor) {
        for (const Traits* traits : actor.traits.parts) {
            shine_if_near(actor.position, actor.health > 0 ? traits->glow : Glow{});
        }
    };
    shine_from(play.world.player);
    std::ranges::for_each(floor.monsters, shine_from);
    for (const Flare& flare : floor.flares) {
        shine_if_near(flare.at, flare.glow);
    }
}

void fit_lantern(Play& play) {
    Lights& lights = play.lights;
    const LanternSetting* setting = shining_setting(play);
    const bool is_open = setting != nullptr && setting->radius > 0;
    lights.lantern_radius =
        is_open ? std::max(setting->radius + play.world.player.traits.stats.light_radius, 1) : 0;
    lights.lantern_glares = is_open && setting->glares;
    lights.lantern_color = is_open ? play.pack.laws.lantern->color : no_light;
    lights.lantern_beam = 0;
    std::optional<Color> of_fuel;
    for (const Stack& stack : play.world.hero.inventory) {
        if (stack.is_equipped && is_open) {
            const Item& item = play.pack[stack.kind];
            lights.lantern_beam += item.beam;
            lights.lantern_color = item.tint.value_or(lights.lantern_color);
            of_fuel = item.slot == Slot::fuel ? item.tint : of_fuel;
        }
    }
    lights.lantern_color = of_fuel.value_or(lights.lantern_color);
    if (const std::optional<Point> at = play.world.hero.lantern.at) {
        const int reach =
            std::max<int>(play.pack.laws.sight_limit, lights.lantern_radius + lights.lantern_beam);
        lights.lantern_sight.compute(play.tile_index.transparent, *at, reach);
    }
}

/// How far the lantern reaches in the direction of a cell.
int lantern_reach(const Play& play, Point at) {
    const Lights& lights = play.lights;
    const bool is_ahead =
        lights.lantern_beam > 0 && heading(lantern_position(play), at) == play.world.hero.facing;
    return lights.lantern_radius + (is_ahead ? lights.lantern_beam : 0);
}

/// The light that falls on this cell alone: its sky, and a beam that crosses it or is beside an optic there.
Color sky_over(const Play& play, Point at) {
    const Pack& pack = play.pack;
    const Grid<Tile>& tiles = play.world.floor.tiles;
    const auto sky_of = [&](TerrainId id) { return id ? pack[id].sky.value_or(no_light) : no_light; };
    const auto beam_at = [&](Point cell) {
        return tiles.contains(cell) && has_beam(pack, tiles[cell]) ? sky_of(tiles[cell].air) : no_light;
    };
    Color light = sky_of(tiles[at].ground);
    if (play.tile_index.beams.empty()) {
        return light;
    }
    if (optic_in(pack, tiles[at]) != nullptr) {
        for (const Point step : four_directions) {
            light = added(light, beam_at(at + step));
        }
    }
    return added(light, beam_at(at));
}

Color steady_light(const Play& play, Point at) {
    const Floor& floor = play.world.floor;
    if (floor.lighting != Lighting::dark) {
        return white;
    }
    return added(sky_over(play, at), play.lights.fixed.cells[at]);
}

Color own_light(const Play& play, Point at) {
    if (play.world.floor.lighting != Lighting::dark) {
        return white;
    }
    return added(steady_light(play, at), play.lights.moving.cells[at]);
}

/// A wall that is lit from behind must not show on its dark side.
bool is_lit_on_near_side(const Play& play, Point wall, bool (*is_lit_by)(const Play&, Point)) {
    const Point step = step_towards(wall, play.world.player.position);
    return std::ranges::any_of(std::array{step, Point{step.x, 0}, Point{0, step.y}}, [&](Point side) {
        return play.tile_index.transparent[wall + side] && has_line(play, wall + side) &&
               is_lit_by(play, wall + side);
    });
}

}  // namespace

void cast_sight(Play& play) {
    const Point eye = play.world.player.position;
    const Laws& laws = play.pack.laws;
    int radius = laws.sight_limit;
    if (play.world.floor.lighting == Lighting::daylight) {
        radius = laws.sight_radius > 0 && !play.world.is_roaming ? laws.sight_radius.value : unlimited;
    }
    if (!play.tile_index.transparent[eye] && play.world.floor.tiles[eye].air) {
        radius = 1;
    }
    play.sight.compute(play.tile_index.transparent, eye, radius);
}

void cast_light(Play& play) {
    cast_sight(play);
    fit_lantern(play);
    if (play.world.floor.lighting == Lighting::dark) {
        cast_fixed_light(play);
        cast_moving_light(play);
    }
}

bool has_line(const Play& play, Point at) {
    return play.sight.sees(at);
}

bool has_line_to_lantern(const Play& play, Point at) {
    return (play.world.hero.lantern.at ? play.lights.lantern_sight : play.sight).sees(at);
}

bool lantern_falls_on(const Play& play, Point at) {
    return play.lights.lantern_radius > 0 && has_line_to_lantern(play, at) &&
           within_radius(lantern_position(play), at, lantern_reach(play, at));
}

std::vector<Point> cells_in_lantern_light(const Play& play) {
    const int reach = play.lights.lantern_radius + play.lights.lantern_beam;
    const Point from = lantern_position(play);
    std::vector<Point> cells;
    Rect{from.x - reach, from.y - reach, (2 * reach) + 1, (2 * reach) + 1}.for_each([&](Point at) {
        if (lantern_falls_on(play, at)) {
            cells.push_back(at);
        }
    });
    return cells;
}

bool is_lantern_noticeable(const Play& play) {
    return play.lights.lantern_radius > 0 && !play.world.player.has(Flag::hidden_light);
}

bool is_in_haven(const Play& play, Point at) {
    const Grid<Color>& havens = play.lights.havens.cells;
    return havens.contains(at) && havens[at] != no_light;
}

bool has_steady_light(const Play& play, Point at) {
    return steady_light(play, at) != no_light;
}

bool is_in_glare(const Play& play, Point at) {
    return play.lights.lantern_glares && lantern_falls_on(play, at);
}

bool has_own_light(const Play& play, Point at) {
    return own_light(play, at) != no_light;
}

bool is_lit(const Play& play, Point at) {
    return lantern_falls_on(play, at) || has_own_light(play, at);
}

Color light_seen_at(const Play& play, Point at) {
    Color light = own_light(play, at);
    if (play.world.floor.lighting != Lighting::dark) {
        return light;
    }
    if (light != no_light && !play.tile_index.transparent[at] &&
        !is_lit_on_near_side(play, at, has_own_light)) {
        light = sky_over(play, at);
    }
    const auto faces_player = [&] {
        return !play.world.hero.lantern.at || play.tile_index.transparent[at] ||
               is_lit_on_near_side(play, at, lantern_falls_on);
    };
    if (lantern_falls_on(play, at) && faces_player()) {
        const int squared = squared_distance(lantern_position(play), at);
        light = added(light, faded(play.lights.lantern_color, squared, lantern_reach(play, at)));
    }
    return light;
}

bool makes_out(const Actor& watcher, Point at, bool is_lit) {
    if (steps_between(watcher.position, at) <= 1) {
        return true;
    }
    const int night_sight = std::max(watcher.traits.stats.night_sight.value, 0);
    return !watcher.has(Flag::blind) && (is_lit || within_radius(watcher.position, at, 1 + night_sight));
}

bool player_sees(const Play& play, Point at) {
    if (play.world.floor.lighting == Lighting::whole) {
        return play.world.floor.tiles.contains(at);
    }
    return has_line(play, at) && makes_out(play.world.player, at, light_seen_at(play, at) != no_light);
}

}  // namespace wickdelve
