#include "ui/drawing/play_screen.hpp"

#include <cmath>

#include "ui/drawing/shading.hpp"
#include "ui/drawing/sidebar.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/words/scene.hpp"

namespace wickdelve::ui {
namespace {

/// A busy turn's messages may rise this far over the map, since nothing ever waits for a key.
constexpr int most_overflow_rows = 4;

Rect with_margins(Rect area) {
    const int margin = area.width >= 90 ? 2 : 1;
    return {area.x + margin, area.y, area.width - (2 * margin), area.height};
}

screen::Text terrain_status(const View& view) {
    const TerrainId terrain = terrain_here(view);
    return {{sentence_here(view), terrain ? rgb((*view.pack)[terrain].fg) : palette::text}};
}

bool is_picture(const Ui& ui, const View& view) {
    return ui.device.cell_pixels > 0 && (!view.is_roaming || ui.roaming_look == MapLook::tiles);
}

/// Along the top of the map, or else the bottom.
Rect tip_box(const Device& device, Rect map, const screen::Text& tip, bool is_low) {
    const int width = std::min({map.width, 90, screen::width_of(tip) + 4});
    const int rows =
        std::min(std::max(static_cast<int>(screen::wrap(tip, width - 4).size()), device.rows_for_a_finger()),
                 map.height / 3);
    const int margin = map.height >= 24 ? 1 : 0;
    return {map.x + ((map.width - width) / 2), is_low ? map.y + map.height - rows - margin : map.y + margin,
            width, rows};
}

void draw_tip(screen::Canvas& canvas, Rect box, const screen::Text& tip) {
    canvas.fill(box, palette::notice);
    canvas.hotspots.push_back({box, "tip"});
    canvas.fill({box.x, box.y, 1, box.height}, palette::dread, true);
    canvas.write_wrapped({box.x + 2, box.y, box.width - 4, box.height}, tip);
}

/// A row of text is too thin for a finger, so the sidebar or the strip is two large buttons.
void add_finger_hotspots(screen::Canvas& canvas, const Layout& layout) {
    const bool is_strip = layout.strip.height > 0;
    const Rect all = is_strip ? layout.strip : layout.sidebar;
    canvas.hotspots.push_back({all, "look"});
    canvas.hotspots.push_back({is_strip ? Rect{all.centre().x, all.y, all.width - (all.width / 2), all.height}
                                        : Rect{all.x, all.y, all.width, all.height / 2},
                               "character"});
}

Rect spanning(Rect a, Rect b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

}  // namespace

void PlayScreen::witness(Ui& ui, const View& view, const Events& events) {
    log.age();
    add_to_turn(ui, view, events);
}

void PlayScreen::add_to_turn(Ui& ui, const View& view, const Events& events) {
    log.drop_remarks();
    for (const Event& event : events) {
        if (const auto* message = std::get_if<event::Message>(&event)) {
            log.add(message->text, message->tone, view.turn);
            ui.say(message->text);
        }
    }
    shows_whole_floor = false;
    picture_.witness(events);
    animation.skip();
    if (ui.reduces_motion()) {
        return;
    }
    if (is_picture(ui, view)) {
        animation.motion.start(view, events, ui.now());
        return;
    }
    // A terminal has too few colours for a flicker, and would pay for it in bytes.
    const bool has_flame = view.lighting == Lighting::dark && view.player.lantern &&
                           (*view.pack)[view.player.lantern].radius > 0;
    animation.start(events, ui.now(), has_flame && !ui.device.is_terminal);
}

void PlayScreen::draw(const Ui& ui, screen::Canvas& canvas, const View& view, const Overlays& overlays) {
    layout_ = lay_out(ui.device, view.is_roaming);
    const Rect text = with_margins(layout_.log);
    const int spare_rows = std::min(most_overflow_rows, layout_.map.height / 4);
    const std::vector<screen::Text> lines =
        last_lines(log, text.width, text.height, text.height + spare_rows);
    const std::vector<screen::Text> status =
        screen::wrap(overlays.status.empty() ? terrain_status(view) : overlays.status, text.width);
    const int status_rows = std::min(static_cast<int>(status.size()), 3);
    const int log_rows = std::max(static_cast<int>(lines.size()), text.height);
    const Rect foot{layout_.log.x, text.y + text.height - log_rows - status_rows, layout_.log.width,
                    status_rows + log_rows};

    const Rect open{layout_.map.x, layout_.map.y, layout_.map.width,
                    std::min(foot.y - layout_.map.y, layout_.map.height)};
    const Rect tip =
        overlays.tip.empty() ? Rect{open.x, open.y, 0, 0} : tip_box(ui.device, open, overlays.tip, false);
    const int under_tip = tip.y + tip.height;
    draw_map(ui, canvas, view, overlays, {open.x, under_tip, open.width, open.y + open.height - under_tip});
    if (ui.is_only_animating()) {
        return;
    }
    const std::size_t first_hotspot = canvas.hotspots.size();
    if (layout_.sidebar.height > 0) {
        draw_sidebar(canvas, layout_.sidebar, view, overlays.caption);
    } else if (layout_.strip.height > 0) {
        draw_strip(canvas, layout_.strip, view);
    }
    if (ui.device.is_touch && !view.is_roaming) {
        canvas.hotspots.resize(first_hotspot);
        add_finger_hotspots(canvas, layout_);
    }

    const screen::Rgb paper = view.is_roaming ? screen::background : palette::log;
    canvas.fill(foot, paper);
    if (overlays.highlights.cursor) {
        canvas.fill({foot.x, foot.y, foot.width, status_rows}, palette::notice);
    }
    int row = foot.y;
    for (const auto part :
         {std::span{status}.first(static_cast<std::size_t>(status_rows)), std::span{lines}}) {
        for (const screen::Text& line : part) {
            canvas.write({text.x, row++}, text.width, line);
        }
    }
    canvas.hotspots.push_back({foot, "messages"});

    if (layout_.hints.height > 0) {
        canvas.fill(layout_.hints, view.is_roaming ? paper : palette::panel);
        const Rect room = with_margins(layout_.hints);
        draw_key_hints(canvas, {room.x, room.y}, room.width, overlays.hints);
    }
    if (!overlays.tip.empty()) {
        // A camera makes room for it. A map of cells that has stopped at its edge cannot.
        const bool is_low =
            !viewport_.scale && viewport_.on_screen(view.player.position).y < open.centre().y - 1;
        draw_tip(canvas, tip_box(ui.device, open, overlays.tip, is_low), overlays.tip);
    }
}

void PlayScreen::draw_map(const Ui& ui, screen::Canvas& canvas, const View& view, const Overlays& overlays,
                          Rect open) {
    if (!ui.is_only_animating()) {
        red_cells_ = red_cells(view);
    }
    Highlights highlights = overlays.highlights;
    highlights.red_cells = red_cells_;
    if (is_picture(ui, view) && canvas.artwork() != nullptr) {
        const MapLook look = view.is_roaming ? ui.roaming_look : ui.settings().look;
        viewport_ = picture_.draw(ui, canvas, view, animation.motion,
                                  {layout_.map, open, look, overlays.focus, shows_whole_floor, highlights});
    } else {
        const Point centre = overlays.centre.value_or(view.player.position);
        if (shows_whole_floor) {
            const Rect known = known_bounds(view);
            const int tile_width = 2 * known.width <= layout_.map.width ? layout_.tile_width : 1;
            viewport_ = fit_viewport(layout_.map, tile_width, {known.width, known.height},
                                     centre - Point{known.x, known.y});
            viewport_.tiles.x += known.x;
            viewport_.tiles.y += known.y;
        } else if (view.is_roaming || view.lighting == Lighting::whole) {
            viewport_ = fit_viewport(layout_.map, layout_.tile_width,
                                     {view.cells.width(), view.cells.height()}, centre);
        } else {
            viewport_ = centre_viewport(layout_.map, layout_.tile_width, centre);
        }
        const MapStyle style{.is_terminal = ui.device.is_terminal,
                             .is_high_contrast = ui.settings().high_contrast,
                             .flicker = animation.flicker(ui.now()),
                             .sparks = animation.sparks(ui.now())};
        paint_map(canvas, viewport_, view, style, highlights);
    }
    // A question is about a step or a blow, so the player's neighbours are kept clear too.
    const Point player = view.player.position;
    const std::optional<Point> pointed = highlights.cursor ? highlights.cursor : highlights.hovered;
    canvas.keep_clear =
        pointed ? spanning(viewport_.cells_of(player), viewport_.cells_of(*pointed))
                : spanning(viewport_.cells_of(player + north_west), viewport_.cells_of(player + south_east));
}

std::optional<Point> PlayScreen::tile_meant(const View& view, const Gesture& gesture) const {
    if (!gesture.button.empty()) {
        return {};
    }
    if (!viewport_.scale || !gesture.exactly) {
        return viewport_.tile_at(gesture.at);
    }
    const std::optional<screen::Spot> spot = viewport_.on_map(*gesture.exactly);
    std::optional<Point> tile = spot.transform(nearest_tile);
    // From the monster's middle, in tiles. The middle of the next tile is still that tile.
    float nearest = 0.8F;
    if (spot && gesture.is_finger && tile != view.player.position) {
        for (const MonsterView& monster : view.monsters) {
            const screen::Spot miss = *spot - spot_of(monster.position);
            if (const float distance = std::max(std::abs(miss.x), std::abs(miss.y)); distance < nearest) {
                nearest = distance;
                tile = monster.position;
            }
        }
    }
    return tile;
}

screen::Words PlayScreen::words(const View& view) const {
    screen::Words words{.title = view.is_roaming ? "Roaming" : region_of(view), .lines = scene_lines(view)};
    const auto& entries = log.entries();
    const auto first_fresh =
        std::find_if_not(entries.rbegin(), entries.rend(), std::mem_fn(&LogEntry::is_fresh)).base();
    for (auto entry = first_fresh; entry != entries.end(); ++entry) {
        words.lines.push_back(phrase_of(*entry).text);
    }
    return words;
}

}  // namespace wickdelve::ui
