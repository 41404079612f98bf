#include "ui/drawing/scenery/map_picture.hpp"

#include <cmath>

#include "ui/drawing/gauges.hpp"
#include "ui/drawing/scenery/places.hpp"
#include "ui/drawing/scenery/sprites.hpp"
#include "ui/drawing/shading.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

using screen::Spot;

// A tile's size before any zoom, in CSS pixels. It grows with the room, so that a large screen is as close.
constexpr float least_usual_tile = 40;
constexpr float most_usual_tile = 96;
constexpr float tiles_across_short_side = 13.5F;

// How far the camera may pull back: under a finger, and as a share of the usual size.
constexpr float least_tile_for_a_finger = 36;
constexpr float furthest_pull_back = 0.6F;
constexpr int least_tile_of_whole_floor = 4;

constexpr int motion_frame_ms = 16;
/// Flames have sixteen pictures a second, and each frame repaints the whole map.
constexpr int lively_frame_ms = 63;

Rect in_pixels(Rect cells, int cell_pixels) {
    return {cells.x * cell_pixels, cells.y * 2 * cell_pixels, cells.width * cell_pixels,
            cells.height * 2 * cell_pixels};
}

int divided_down(int value, int by) {
    return (value >= 0 ? value : value - by + 1) / by;
}

/// The tiles that touch the area, and one more all round, whose light and flames reach into it.
Rect tiles_behind(const screen::Scenery& scenery) {
    const Point corner = Point{scenery.area.x, scenery.area.y} - scenery.origin;
    return {divided_down(corner.x, scenery.tile) - 1, divided_down(corner.y, scenery.tile) - 1,
            (scenery.area.width / scenery.tile) + 4, (scenery.area.height / scenery.tile) + 4};
}

/// Whether anything in it changes with time alone.
bool can_waver(const screen::Scenery& scenery) {
    return scenery.flicker > 0 || scenery.dread > 0 ||
           std::ranges::contains(scenery.looks, screen::Material::flame, &screen::TerrainLook::material);
}

/// The player, the lantern, and then whatever is awake, with those that are about to strike first.
void hold_what_matters(CameraShot& shot, const View& view) {
    shot.held.push_back(view.player.position);
    for (const MonsterView& monster : view.monsters) {
        if (monster.threat) {
            shot.held.push_back(monster.position);
        }
    }
    if (view.player.lantern_at) {
        shot.held.push_back(*view.player.lantern_at);
    }
    for (const MonsterView& monster : view.monsters) {
        if (monster.mind == Mind::hunting || !is_far_off(view, monster.position)) {
            const bool is_threat = monster.mind != Mind::asleep || monster.is_stirring;
            (is_threat ? shot.held : shot.welcome).push_back(monster.position);
        }
    }
}

CameraShot shot_of(const Ui& ui, const View& view, const MapRequest& request) {
    const Device& device = ui.device;
    CameraShot shot{.area = in_pixels(request.area, device.cell_pixels),
                    .open = in_pixels(request.open, device.cell_pixels),
                    .centre = spot_of(view.player.position)};
    const float short_side = static_cast<float>(std::min(shot.area.width, shot.area.height)) / device.density;
    const float usual = std::clamp(short_side / tiles_across_short_side, least_usual_tile, most_usual_tile);
    const float least = std::max(usual * furthest_pull_back, device.is_touch ? least_tile_for_a_finger : 0);
    const float scale = device.density * static_cast<float>(ui.settings().zoom) / 100;
    // However far it is zoomed in, the player's neighbours still show.
    const int largest = std::max(std::min(shot.area.width, shot.area.height) / 3, least_tile_of_whole_floor);
    shot.tile = std::min(static_cast<int>(std::ceil(usual * scale)), largest);
    shot.least_tile = std::min(static_cast<int>(std::ceil(least * scale)), shot.tile);
    if (request.focus) {
        shot.held.push_back(*request.focus);
    }
    if (request.shows_whole_floor) {
        const Rect known = known_bounds(view);
        const int fitting =
            std::min(shot.open.width / (known.width + 1), shot.open.height / (known.height + 1));
        shot.tile = shot.least_tile =
            std::clamp(fitting, least_tile_of_whole_floor, std::max(shot.tile, least_tile_of_whole_floor));
        shot.centre = spot_of({known.x, known.y}) + (spot_of({known.width - 1, known.height - 1}) * 0.5F);
        shot.held.insert(shot.held.end(), {view.player.position,
                                           {known.x, known.y},
                                           {known.x + known.width - 1, known.y + known.height - 1}});
        return shot;
    }
    hold_what_matters(shot, view);
    const TerrainId ground = view.cells[view.player.position].tile.ground;
    if (view.lighting != Lighting::dark || (ground && (*view.pack)[ground].sky)) {
        shot.map_size = Point{view.cells.width(), view.cells.height()};
    }
    return shot;
}

}  // namespace

void MapPicture::witness(const Events& events) {
    before_ = drawn_;
    if (std::ranges::any_of(
            events, [](const Event& event) { return std::holds_alternative<event::Arrived>(event); })) {
        before_ = drawn_ = {};
        camera_.cut();
    }
}

void MapPicture::fade_in(screen::Scenery& scenery, float progress) {
    const auto part_way = [progress](float from, float to) {
        return static_cast<std::uint8_t>(std::lerp(from, to, progress));
    };
    drawn_ = {scenery.first, {scenery.places.width(), scenery.places.height()}};
    scenery.places.bounds().for_each([&](Point at) {
        screen::Exposure& now = scenery.places[at].exposure;
        const Point earlier = at + scenery.first - before_.first;
        if (progress < 1 && now.known > 0 && before_.tiles.contains(earlier)) {
            const screen::Exposure& was = before_.tiles[earlier];
            now = {screen::mix(was.lit > 0 ? was.light : now.light, now.lit > 0 ? now.light : was.light,
                               progress),
                   part_way(was.lit, now.lit), part_way(was.seen, now.seen), part_way(was.known, now.known)};
        }
        drawn_.tiles[at] = now;
    });
}

Viewport MapPicture::draw(const Ui& ui, screen::Canvas& canvas, const View& view, const Motion& motion,
                          const MapRequest& request) {
    const screen::Time now = ui.now();
    const CameraShot shot = shot_of(ui, view, request);
    camera_.follow(shot, now, !ui.reduces_motion());
    const auto tile = static_cast<float>(camera_.tile());
    const Spot shake = shake_of(motion, now) * tile;
    const bool is_plain = ui.settings().high_contrast;

    screen::Scenery& scenery = canvas.artwork()->scenery.emplace(screen::Scenery{
        .area = shot.area,
        .origin = camera_.origin() + Point{static_cast<int>(shake.x), static_cast<int>(shake.y)},
        .tile = camera_.tile(),
        .settled_tile = camera_.settled_tile(),
        .hue = region_hue(view),
        .seconds = motion.seconds(now),
        .flicker = view.lighting == Lighting::dark ? motion.liveliness(now) : 0,
        .dread = is_plain || request.shows_whole_floor ? 0 : dread_share(view),
        .is_overview = request.shows_whole_floor,
        .is_high_contrast = is_plain});
    const Rect tiles = tiles_behind(scenery);
    describe_places(scenery, view, tiles, request.look);
    fade_in(scenery, motion.step_progress(now));

    const Spot least =
        (spot_of(Point{shot.open.x, shot.open.y} - scenery.origin) * (1 / tile)) - Spot{0.5F, 0.5F};
    const Staging staging{scenery,
                          view,
                          motion,
                          now,
                          request.look,
                          least,
                          least + (spot_of({shot.open.width, shot.open.height}) * (1 / tile))};
    add_ground_marks(staging, request.highlights);
    add_low_effects(staging);
    add_edge_signs(staging);
    add_things(staging);
    add_top_marks(staging, request.highlights);
    add_high_effects(staging);

    canvas.uncover_artwork(request.area);
    if (camera_.is_moving() || motion.is_playing(now)) {
        canvas.redraw_in = motion_frame_ms;
    } else if (motion.liveliness(now) > 0 && can_waver(scenery)) {
        canvas.redraw_in = lively_frame_ms;
    }
    const auto cell = static_cast<float>(ui.device.cell_pixels);
    const Point origin = camera_.origin();
    return {.tiles = tiles,
            .scale = Viewport::Scale{
                request.area,
                {static_cast<float>(origin.x) / cell, static_cast<float>(origin.y) / (2 * cell)},
                tile / cell}};
}

}  // namespace wickdelve::ui
