#include "rules/senses/light.hpp"

#include "rules/player/lantern.hpp"
#include "rules/senses/light_maps.hpp"

namespace wickdelve {
namespace {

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
        lights.lantern_sight.look(play.tile_index, *at, reach);
    }
}

/// How far the lantern reaches in the direction of a cell.
int lantern_reach(const Play& play, Point at) {
    const Lights& lights = play.lights;
    const bool is_ahead =
        lights.lantern_beam > 0 && heading(lantern_position(play), at) == play.world.hero.facing;
    return lights.lantern_radius + (is_ahead ? lights.lantern_beam : 0);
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
    play.sight.look(play.tile_index, eye, radius);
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
    return play.lights.lantern_radius > 0 &&
           within_radius(lantern_position(play), at, lantern_reach(play, at)) &&
           has_line_to_lantern(play, at);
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
    return play.world.floor.lighting != Lighting::dark || play.lights.fixed.cells[at] != no_light ||
           play.tile_index.sky[at] != no_light;
}

bool is_in_glare(const Play& play, Point at) {
    return play.lights.lantern_glares && lantern_falls_on(play, at);
}

bool has_own_light(const Play& play, Point at) {
    return has_steady_light(play, at) || play.lights.moving.cells[at] != no_light;
}

bool is_lit(const Play& play, Point at) {
    return lantern_falls_on(play, at) || has_own_light(play, at);
}

Color light_seen_at(const Play& play, Point at) {
    if (play.world.floor.lighting != Lighting::dark) {
        return white;
    }
    const Color sky = play.tile_index.sky[at];
    Color light = added(added(sky, play.lights.fixed.cells[at]), play.lights.moving.cells[at]);
    if (light != no_light && !play.tile_index.transparent[at] &&
        !is_lit_on_near_side(play, at, has_own_light)) {
        light = sky;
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

Eyesight::Eyesight(const Actor& watcher)
    : from_{watcher.position}, is_blind_{watcher.has(Flag::blind)},
      night_reach_{1 + std::max(watcher.traits.stats.night_sight.value, 0)} {}

bool player_sees(const Play& play, Point at) {
    if (play.world.floor.lighting == Lighting::whole) {
        return play.world.floor.tiles.contains(at);
    }
    return has_line(play, at) &&
           Eyesight{play.world.player}.makes_out(at, light_seen_at(play, at) != no_light);
}

}  // namespace wickdelve
