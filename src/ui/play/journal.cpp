#include "ui/play/journal.hpp"

#include <fmt/format.h>
#include <utility>

#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/carrying.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/counters.hpp"
#include "ui/words/places.hpp"
#include "ui/words/portraits.hpp"
#include "ui/words/scene.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

void add_entry(Paragraphs& paragraphs, const std::string& name, screen::Text text) {
    if (!paragraphs.empty()) {
        paragraphs.emplace_back();
    }
    text.insert(text.begin(), {capitalised(name) + ". ", palette::gold, true});
    paragraphs.push_back(std::move(text));
}

screen::Text facts_of(const Pack& pack, const auto& thing) {
    return {{as_paragraph(describe(pack, thing))}};
}

/// A row that walks to a place. `checks_way` costs a search of the floor.
MenuItem destination(Control& control, std::string label, Walk walk, bool checks_way = true) {
    const View& view = control.view();
    walk.explores = true;
    MenuItem item{.label = std::move(label),
                  .choose = [&control, walk](Ui& ui) { control.start_walk(ui, walk); },
                  .value = bearing(view.player.position, walk.goal)};
    if (checks_way && !knows_way_to(view, walk.goal)) {
        item.value = "no way yet, " + item.value;
        item.detail = {{"Choose it to explore towards it.", palette::gold}};
    }
    return item;
}

}  // namespace

void open_messages(Ui& ui, Control& control) {
    Menu menu{.title = "Messages", .width = 90, .starts_at_end = true};
    int turn = -1;
    for (const LogEntry& entry : control.screen.log.entries()) {
        if (std::exchange(turn, entry.turn) != entry.turn || control.view().is_roaming) {
            menu.paragraphs.push_back({{fmt::format("{:>4} ", entry.turn), palette::faint}});
        }
        menu.paragraphs.back().push_back({" "});
        menu.paragraphs.back().push_back(phrase_of(entry));
    }
    // Read aloud, a list cannot be scrolled to its end.
    constexpr std::ptrdiff_t most_read_aloud = 20;
    if (ui.answers_in_words() && std::ssize(menu.paragraphs) > most_read_aloud) {
        menu.paragraphs.erase(menu.paragraphs.begin(), menu.paragraphs.end() - most_read_aloud);
    }
    if (menu.paragraphs.empty()) {
        menu.paragraphs = {{{"Nothing has happened yet.", palette::faint}}};
    }
    ui.open<MenuPage>(std::move(menu));
}

void open_discoveries(Ui& ui, Control& control) {
    const View& view = control.view();
    const Pack& pack = *view.pack;
    Menu menu{.title = "Discoveries", .width = 72, .is_searchable = true};
    const auto add = [&](const Portrait& portrait, const std::string& name, std::string value,
                         const screen::Text& text) {
        menu.items.push_back(
            {.label = name,
             .choose = [name, portrait,
                        text](Ui& inner) { tell_of(inner, capitalised(name), portrait, {text}); },
             .value = std::move(value),
             .detail = text,
             .portrait = portrait});
    };
    menu.items.push_back(
        {.label = fmt::format("Monsters met: {}", view.monsters_met.size()), .is_heading = true});
    for (const MonsterId id : view.monsters_met) {
        add(portrait_of(pack, id), pack[id].name, worded(pack, "health {}", pack[id].health.value),
            summary_of(pack, pack[id]));
    }
    const auto hidden =
        std::ranges::count_if(pack.items.entries, [](const Item& item) { return bool{item.family}; });
    if (hidden > 0) {
        menu.items.push_back({.label = fmt::format("Items named: {} of {}", view.items_named.size(), hidden),
                              .is_heading = true});
    }
    for (const ItemView& item : view.items_named) {
        ItemView unnamed = item;
        unnamed.kind = {};
        add(portrait_of(pack, item), name_of(pack, item), name_of(pack, unnamed), about(pack, item));
    }
    if (view.monsters_met.empty() && view.items_named.empty()) {
        menu = {.title = menu.title,
                .paragraphs = {
                    {{hidden > 0 ? "You have met no monster, and named no item." : "You have met no monster.",
                      palette::faint}}}};
    }
    ui.open<MenuPage>(std::move(menu));
}

void open_character(Ui& ui, Control& control) {
    const Pack& pack = *control.view().pack;
    const PlayerView& player = control.view().player;
    Paragraphs paragraphs{{{condition_line(control.view()), palette::bright}}};
    for (const ActiveStatus& each : player.statuses) {
        add_entry(paragraphs, pack[each.status].name, facts_of(pack, pack[each.status]));
    }
    for (const auto& [id, value] : shown_counters(pack, player.holdings)) {
        if (const screen::Text text = with_flavour(describe(pack, pack[id], value), pack[id].flavour);
            !screen::plain(text).empty()) {
            add_entry(paragraphs, counter_phrase(pack[id], value).text, text);
        }
    }
    if (player.lantern) {
        add_entry(paragraphs, reworded(pack, "Lantern, ") + pack[player.lantern].name,
                  facts_of(pack, pack[player.lantern]));
    }
    if (can_set_down(pack) && !describe(pack, *pack.laws.lantern->set_down).empty()) {
        add_entry(paragraphs, reworded(pack, "While the lantern is on the floor"),
                  facts_of(pack, *pack.laws.lantern->set_down));
    }
    for (const ItemView& item : player.inventory) {
        if (item.is_equipped) {
            add_entry(paragraphs, name_of(pack, item), about(pack, item));
        }
    }
    for (const BoonId boon : player.boons) {
        add_entry(paragraphs, pack[boon].name, about(pack, pack[boon]));
    }
    if (player.calling) {
        add_entry(paragraphs, pack[player.calling].name, facts_of(pack, pack[player.calling]));
    }
    tell(ui, "Your character", std::move(paragraphs));
}

void open_description(Ui& ui, Control& control) {
    Paragraphs paragraphs;
    for (std::string& line : scene_lines(control.view())) {
        paragraphs.push_back({{line}});
        ui.say(std::move(line));
    }
    if (!ui.answers_in_words()) {
        tell(ui, "Around you", std::move(paragraphs));
    }
}

void open_search(Ui& ui, Control& control) {
    open_travel(ui, control, landmarks(control.view()));
}

void open_stairs(Ui& ui, Control& control) {
    const View& view = control.view();
    Menu menu{.title = capitalised(fmt::format("which {}?", way_on(*view.pack))), .shows_all_details = true};
    std::vector<Stair> stairs = view.stairs;
    std::ranges::stable_partition(stairs, [](const Stair& each) { return each.to.stair == StairKind::lit; });
    for (const Stair& stair : stairs) {
        const TerrainId id = view.cells[stair.at].tile.ground;
        menu.first_selected = stair.to == control.chosen_stair() ? menu.count() : menu.first_selected;
        MenuItem item =
            destination(control, capitalised((*view.pack)[id].name), {Walk::Purpose::chosen_stair, stair.at});
        item.detail.insert(item.detail.begin(),
                           {what_is_below(view, stair) + (item.detail.empty() ? "" : " "), palette::text});
        item.portrait = portrait_of(*view.pack, id);
        menu.items.push_back(std::move(item));
    }
    ui.open<MenuPage>(std::move(menu));
}

void open_travel(Ui& ui, Control& control, const std::vector<Landmark>& places) {
    const View& view = control.view();
    Menu menu{.title = "Travel to", .is_searchable = true};
    constexpr std::size_t most_cells_searched = 500'000;
    const bool checks_all = places.size() * view.cells.cells().size() <= most_cells_searched;
    for (const Landmark& landmark : places) {
        menu.items.push_back(destination(control, landmark.name, {Walk::Purpose::travel, landmark.position},
                                         checks_all || landmark.is_way_out));
        menu.items.back().icon = {screen::to_utf8(landmark.glyph), rgb(landmark.color)};
    }
    if (menu.items.empty()) {
        control.remark(ui, "You remember nothing here to travel to.");
    } else {
        ui.open<MenuPage>(std::move(menu));
    }
}

}  // namespace wickdelve::ui
