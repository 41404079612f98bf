#include "ui/drawing/sidebar.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "ui/drawing/gauges.hpp"
#include "ui/drawing/in_view.hpp"
#include "ui/palette.hpp"
#include "ui/widgets/column.hpp"
#include "ui/words/counters.hpp"
#include "ui/words/odds.hpp"
#include "ui/words/outcomes.hpp"
#include "ui/words/prowess.hpp"
#include "ui/words/scene.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

using screen::Text;

constexpr int label_width = 8;

std::string attack_summary(const View& view) {
    const Attack& attack = *view.player.attack;
    const std::string damage = range_text(damage_now(view));
    switch (attack.shape) {
    case Shape::reach:
        return damage + ", reaches 2";
    case Shape::sweep:
        return damage + ", sweeps";
    case Shape::lunge:
        return damage + ", lunges";
    case Shape::ranged:
        return fmt::format("{}, range {}", damage, attack.range.value);
    case Shape::plain:
        break;
    }
    return damage;
}

Text labelled(std::string label, screen::Phrase value) {
    label.append(static_cast<std::size_t>(std::max(1, label_width - screen::width_of(label))), ' ');
    return {{std::move(label), palette::faint}, std::move(value)};
}

/// A value that does not fit beside its label goes under it.
void write_labelled(Column& column, const std::string& label, const screen::Phrase& value,
                    const std::string& button) {
    if (const Text both = labelled(label, value); screen::width_of(both) <= column.width()) {
        column.row(both, {}, button);
        return;
    }
    column.wrapped({{label, palette::faint}}, button);
    column.row({}, {value}, button);
}

void write_gear(Column& column, const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    if (player.lantern) {
        write_labelled(column, reworded(pack, "Lantern"), lantern_state(view), "lantern");
        if (const screen::Phrase note = light_note(view); !note.text.empty()) {
            column.wrapped({note});
        }
    }
    const auto weapon = std::ranges::find_if(player.inventory, [&](const ItemView& item) {
        return item.is_equipped && item.kind && pack[item.kind].slot == Slot::weapon;
    });
    if (player.attack != nullptr) {
        const std::string name =
            weapon == player.inventory.end() ? "Unarmed" : capitalised(name_of(pack, *weapon));
        write_labelled(column, name, {attack_summary(view)}, "pack");
    }
    if (const int armour = armour_now(view); armour != 0) {
        write_labelled(column, reworded(pack, "Armour"), {std::to_string(armour)}, "pack");
    }
    if (player.max_skill_charges > 0) {
        write_labelled(column, pack[player.calling].skill.name,
                       {pips(player.skill_charges, player.max_skill_charges)}, "character");
    }
    if (!player.statuses.empty()) {
        column.wrapped(statuses_of(pack, player));
    }
    if (const std::string pace = pace_note(view); !pace.empty()) {
        column.wrapped({{pace, player.took_quick_step ? palette::warning : palette::good}});
    }
}

void write_counters(Column& column, const View& view) {
    for (const auto& [id, value] : shown_counters(*view.pack, view.player.holdings)) {
        const Counter& counter = (*view.pack)[id];
        const screen::Phrase phrase = counter_phrase(counter, value);
        if (counter.shows == Shows::bar) {
            const auto [from, to] = span_around(counter, value);
            column.bar({capitalised(counter.name), counter_figure(counter, value), value - from,
                        std::max(to - from, 1), screen::mix(rgb(counter.color), palette::sidebar, 0.55F)});
        } else if (counter.shows == Shows::name) {
            column.wrapped({phrase}, "character");
        } else {
            write_labelled(column, capitalised(counter.name), {counter_figure(counter, value), phrase.color},
                           "character");
        }
    }
}

void write_odds(Column& column, Odds odds) {
    // The second "hits" goes without saying, where saying it would take another row.
    if (screen::width_of(odds.its) > column.width() && odds.its.ends_with(" hits") &&
        !odds.its.contains("heavy")) {
        odds.its.resize(odds.its.rfind(' '));
    }
    column.wrapped({{odds.yours, palette::faint}});
    column.wrapped({{odds.its, palette::faint}});
    if (!odds.its_heavy.empty()) {
        column.wrapped({{odds.its_heavy, palette::warning}});
    }
}

struct ListingRow {
    Text left;
    Text right;
};

/// The cells that its glyph or its figure takes.
int icon_width(const screen::Canvas& canvas, bool is_large) {
    return !canvas.shows_figures() ? 1 : (is_large ? 4 : 2);
}

/// Its name, and its state beside that if there is room, or else under it. A large figure always has it
/// under.
std::vector<ListingRow> rows_of(const screen::Canvas& canvas, const Listing& listing, int width,
                                bool is_large) {
    const int icon = icon_width(canvas, is_large);
    const screen::Phrase indent{std::string(static_cast<std::size_t>(icon) + 1, ' ')};
    std::vector<ListingRow> rows;
    for (Text& line : screen::wrap({{listing.label()}}, width - icon - 1)) {
        line.insert(line.begin(), indent);
        rows.push_back({std::move(line)});
    }
    if (!canvas.shows_figures()) {
        rows.front().left.front().text = " ";
        rows.front().left.insert(rows.front().left.begin(), listing.icon);
    }
    const int state = screen::width_of(listing.state.text);
    if (is_large) {
        rows.push_back({{indent, listing.state}});
    } else if (state > 0 && screen::width_of(rows.back().left) + 1 + state > width) {
        rows.push_back({{}, {listing.state}});
    } else {
        rows.back().right = {listing.state};
    }
    return rows;
}

void write_listing(screen::Canvas& canvas, Column& column, const View& view, const Listing& listing,
                   bool is_large) {
    const Rect box{column.next().x, column.next().y, icon_width(canvas, is_large), is_large ? 2 : 1};
    const bool has_figure = canvas.shows_figures() && column.rows_left() > 0;
    for (const ListingRow& row : rows_of(canvas, listing, column.width(), is_large)) {
        column.row(row.left, row.right, look_button(view, listing.at));
    }
    if (has_figure) {
        draw_figure(canvas, box, listing);
    }
}

void write_foremost(screen::Canvas& canvas, Column& column, const View& view, const MonsterView& monster) {
    const Listing listing = listing_of(*view.pack, monster);
    constexpr int rows_for_a_large_figure = 8;
    write_listing(canvas, column, view, listing,
                  canvas.shows_figures() && column.rows_left() >= rows_for_a_large_figure);
    const Text statuses = statuses_of(*view.pack, monster);
    const std::string health = fmt::format("{}/{}", monster.health, monster.max_health);
    constexpr int margins_of_a_bar = 3;
    const bool fit_the_bar =
        screen::width_of(statuses) + screen::width_of(health) + margins_of_a_bar <= column.width();
    column.bar({fit_the_bar ? screen::plain(statuses) : "", health, monster.health, monster.max_health,
                screen::mix(palette::health, palette::sidebar, 0.25F)});
    if (!fit_the_bar) {
        column.wrapped(statuses);
    }
    if (const std::string threat = threat_line(view, monster); !threat.empty()) {
        column.wrapped({{threat, palette::danger}});
    }
    write_odds(column, odds_with(view, monster));
    if (const std::string blow = side_effects_of_blow(view, monster); !blow.empty()) {
        column.wrapped({{blow, palette::good}});
    }
    column.gap();
}

void write_in_view(screen::Canvas& canvas, Column& column, const View& view) {
    const MonsterView* first = foremost(view);
    const std::vector<Listing> listings = other_listings(view);
    if (first == nullptr && listings.empty()) {
        return;
    }
    column.heading("In view");
    if (first != nullptr) {
        write_foremost(canvas, column, view, *first);
    }
    for (auto left = static_cast<int>(listings.size()); const Listing& listing : listings) {
        const auto rows = std::ssize(rows_of(canvas, listing, column.width(), false));
        if (column.rows_left() < rows + (left > 1 ? 1 : 0)) {
            column.row({{fmt::format("  and {} more", left), palette::faint}}, {}, "describe");
            return;
        }
        write_listing(canvas, column, view, listing, false);
        --left;
    }
}

}  // namespace

void draw_sidebar(screen::Canvas& canvas, Rect area, const View& view, const std::string& caption) {
    canvas.fill(area, palette::sidebar);
    const int left = area.width >= 30 ? 2 : 1;
    const int top = area.height >= 30 ? 1 : 0;
    const Rect inside{area.x + left, area.y + top, area.width - left - 1, area.height - (2 * top)};
    Column column{canvas, inside};
    column.wrapped({{region_of(view), palette::gold, true}});
    column.row({{floor_text(view), palette::faint}}, {{fmt::format("turn {}", view.turn), palette::faint}});
    column.gap();
    for (const Bar& bar : bars_of(view, false)) {
        column.bar(bar);
    }
    column.gap();
    write_gear(column, view);
    write_counters(column, view);
    column.gap();
    write_in_view(canvas, column, view);

    // The boons and the caption keep to the foot, so that they do not jump as things come into view.
    const auto boons = static_cast<int>(view.player.boons.size());
    const int foot =
        boons > 0 && column.rows_left() > boons + 3 ? boons + 3 : std::min(1, column.rows_left());
    Column bottom{canvas, {inside.x, inside.y + inside.height - foot, inside.width, foot}};
    if (foot > 1) {
        bottom.heading(reworded(*view.pack, "Boons"));
        for (const BoonId boon : view.player.boons) {
            bottom.row({{(*view.pack)[boon].name}}, {}, "character");
        }
        bottom.row({});
    }
    bottom.row({{caption, palette::faint}});
}

}  // namespace wickdelve::ui
