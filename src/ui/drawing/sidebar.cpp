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
#include "ui/words/scene.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

using screen::Text;

constexpr int label_width = 8;

std::string attack_summary(const PlayerView& player) {
    const Attack& attack = *player.attack;
    const int more = player.traits.stats.damage;
    const std::string damage = range_text({attack.damage.least + more, attack.damage.most + more});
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

void write_gear(Column& column, const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    if (player.lantern) {
        column.row(labelled(reworded(*view.pack, "Lantern"), lantern_state(view)), {}, "lantern");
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
        column.row(
            labelled(screen::width_of(name) >= label_width ? "Weapon" : name, {attack_summary(player)}), {},
            "pack");
    }
    if (player.traits.stats.armour != 0) {
        column.row(labelled(reworded(*view.pack, "Armour"), {std::to_string(player.traits.stats.armour)}), {},
                   "pack");
    }
    if (player.max_skill_charges > 0) {
        column.row(
            labelled(pack[player.calling].skill.name, {pips(player.skill_charges, player.max_skill_charges)}),
            {}, "character");
    }
    if (!player.statuses.empty()) {
        column.wrapped(statuses_of(pack, player));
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
            column.row({phrase}, {}, "character");
        } else {
            column.row(labelled(capitalised(counter.name), {counter_figure(counter, value), phrase.color}),
                       {}, "character");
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

/// One row or, with a large figure, two: its name and then its state.
void write_listing(screen::Canvas& canvas, Column& column, const View& view, const Listing& listing,
                   bool is_large) {
    const std::string button = look_button(view, listing.at);
    if (!canvas.shows_figures() || column.rows_left() < 1) {
        column.row(listing.text(), {listing.state}, button);
        return;
    }
    const Rect box{column.next().x, column.next().y, is_large ? 4 : 2, is_large ? 2 : 1};
    const screen::Phrase indent{std::string(static_cast<std::size_t>(box.width), ' ')};
    column.row({indent, listing.text().back()}, is_large ? Text{} : Text{listing.state}, button);
    if (is_large) {
        column.row({indent, {" "}, listing.state}, {}, button);
    }
    draw_figure(canvas, box, listing);
}

void write_foremost(screen::Canvas& canvas, Column& column, const View& view, const MonsterView& monster) {
    const Listing listing = listing_of(*view.pack, monster);
    constexpr int rows_for_a_large_figure = 8;
    write_listing(canvas, column, view, listing, column.rows_left() >= rows_for_a_large_figure);
    column.bar({screen::plain(statuses_of(*view.pack, monster)),
                fmt::format("{}/{}", monster.health, monster.max_health), monster.health, monster.max_health,
                screen::mix(palette::health, palette::sidebar, 0.25F)});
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
        if (column.rows_left() == 1 && left > 1) {
            column.row({{fmt::format("  and {} more", left), palette::faint}}, {}, "describe");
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
    column.row({{region_of(view), palette::gold, true}});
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
