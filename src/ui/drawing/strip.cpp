// The sidebar, folded into a few rows for a narrow screen.
#include <fmt/format.h>

#include "content/own_words.hpp"
#include "ui/drawing/gauges.hpp"
#include "ui/drawing/in_view.hpp"
#include "ui/drawing/sidebar.hpp"
#include "ui/palette.hpp"
#include "ui/widgets/column.hpp"
#include "ui/words/counters.hpp"
#include "ui/words/scene.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

/// One row of listings, each followed by `after`, with figures in place of their glyphs where there are any.
void write_listings(screen::Canvas& canvas, Column& column, const std::vector<Listing>& listings,
                    const screen::Text& after, std::string button) {
    const Point start = column.next();
    const bool has_figures = canvas.shows_figures() && column.rows_left() > 0;
    screen::Text row;
    std::vector<int> offsets;
    for (const Listing& listing : listings) {
        offsets.push_back(screen::width_of(row));
        row.insert(row.end(), {has_figures ? screen::Phrase{"  "} : listing.icon,
                               screen::Phrase{" " + listing.label()}});
        row.insert(row.end(), after.begin(), after.end());
    }
    column.row(row, {}, std::move(button));
    for (std::size_t each = 0; has_figures && each < listings.size() && offsets[each] + 3 < column.width();
         ++each) {
        draw_figure(canvas, {start.x + offsets[each], start.y, 2, 1}, listings[each]);
    }
}

}  // namespace

void draw_strip(screen::Canvas& canvas, Rect area, const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    canvas.fill(area, palette::sidebar);
    const std::vector<Bar> bars = bars_of(view, true);
    const int pitch = (area.width + 1) / static_cast<int>(bars.size());
    for (int x = area.x; const Bar& bar : bars) {
        draw_bar(canvas, {x, area.y}, pitch - 1, bar);
        x += pitch;
    }
    Column column{canvas, {area.x + 1, area.y + 1, area.width - 2, area.height - 1}};
    screen::Text gear;
    if (player.lantern) {
        gear = {lantern_state(view), {"  "}};
    }
    if (player.max_skill_charges > 0) {
        gear.push_back({pack[player.calling].skill.name + " ", palette::faint});
        gear.push_back({pips(player.skill_charges, player.max_skill_charges)});
    }
    // Counters share the row while they fit in it, and then the row of the statuses.
    constexpr int room_for_the_floor = 10;
    screen::Text states = statuses_of(pack, player);
    if (const std::string pace = pace_note(view); !pace.empty()) {
        states.push_back({(states.empty() ? "" : "  ") + pace});
    }
    for (const auto& [id, value] : shown_counters(pack, player.holdings)) {
        const screen::Phrase phrase = counter_phrase(pack[id], value);
        const bool fits =
            screen::width_of(gear) + screen::width_of(phrase.text) + room_for_the_floor < column.width();
        screen::Text& row = fits ? gear : states;
        row.insert(row.end(), {{row.empty() || row.back().text.ends_with(' ') ? "" : "  "}, phrase});
    }
    column.row(
        gear,
        {{has_number(view) ? worded(*view.pack, "Floor {}", view.depth) : region_of(view), palette::gold}},
        "character");
    if (const screen::Phrase note = light_note(view); !states.empty() || !note.text.empty()) {
        column.row(states, {note}, "character");
    }
    if (const MonsterView* monster = foremost(view)) {
        const Listing listing = listing_of(pack, *monster);
        write_listings(
            canvas, column, {listing},
            {{fmt::format(" {}/{} ", monster->health, monster->max_health), palette::bright}, listing.state},
            look_button(view, listing.at));
    }
    write_listings(canvas, column, other_listings(view), {{"  "}}, "describe");
}

}  // namespace wickdelve::ui
