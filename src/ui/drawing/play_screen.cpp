#include "ui/drawing/play_screen.hpp"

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

/// Along the top of the map or, if that would hide the player, along the bottom.
void draw_tip(screen::Canvas& canvas, Rect map, int player_row, const screen::Text& tip) {
    const int width = std::min({map.width, 90, screen::width_of(tip) + 4});
    const std::vector<screen::Text> lines = screen::wrap(tip, width - 4);
    const int rows = std::min(static_cast<int>(lines.size()), map.height / 3);
    const int margin = map.height >= 24 ? 1 : 0;
    const bool is_low = player_row < map.y + (map.height / 2) - 1;
    const Rect box{map.x + ((map.width - width) / 2),
                   is_low ? map.y + map.height - rows - margin : map.y + margin, width, rows};
    canvas.fill(box, palette::notice);
    canvas.hotspots.push_back({box, "tip"});
    canvas.fill({box.x, box.y, 1, rows}, palette::dread, true);
    canvas.write_wrapped({box.x + 2, box.y, width - 4, rows}, tip);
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
    if (ui.reduces_motion()) {
        animation.skip();
        return;
    }
    // A terminal has too few colours for a flicker, and would pay for it in bytes.
    const bool has_flame = view.lighting == Lighting::dark && view.player.lantern &&
                           (*view.pack)[view.player.lantern].radius > 0;
    animation.start(events, ui.now(), has_flame && !ui.device.is_terminal);
}

void PlayScreen::draw(const Ui& ui, screen::Canvas& canvas, const View& view, const Overlays& overlays) {
    layout_ = lay_out(ui.device, view.is_roaming);
    viewport_ = fit_viewport(layout_.map, layout_.tile_width, {view.cells.width(), view.cells.height()},
                             overlays.centre.value_or(view.player.position));
    const MapStyle style{.is_terminal = ui.device.is_terminal,
                         .is_high_contrast = ui.settings().high_contrast,
                         .flicker = animation.flicker(ui.now()),
                         .sparks = animation.sparks(ui.now())};
    Highlights highlights = overlays.highlights;
    highlights.red_cells = red_cells(view);
    paint_map(canvas, viewport_, view, style, highlights);
    if (layout_.sidebar.height > 0) {
        draw_sidebar(canvas, layout_.sidebar, view, overlays.caption);
    } else if (layout_.strip.height > 0) {
        draw_strip(canvas, layout_.strip, view);
    }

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
        const Rect open{layout_.map.x, layout_.map.y, layout_.map.width, foot.y - layout_.map.y};
        draw_tip(canvas, open, viewport_.on_screen(view.player.position).y, overlays.tip);
    }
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
