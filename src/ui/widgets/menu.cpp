#include "ui/widgets/menu.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/menu_rows.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int search_rows = 2;
constexpr int rows_per_notch = 3;
constexpr std::size_t longest_query = 60;
constexpr std::string_view lessen_prefix = "less ";

bool mentions(std::string_view text, std::string_view query) {
    return screen::lower_case(text).contains(screen::lower_case(query));
}

/// Those whose label has the words come before those that only speak of them.
std::vector<MenuItem> items_matching(const std::vector<MenuItem>& items, std::string_view query) {
    std::vector<MenuItem> found;
    std::ptrdiff_t by_label = 0;
    for (const MenuItem& item : items) {
        if (can_be_selected(item) && mentions(item.label, query)) {
            found.insert(found.begin() + by_label++, item);
        } else if (mentions(screen::plain(item.detail), query)) {
            found.push_back(item);
        }
    }
    return found;
}

int count_of(const Menu& menu) {
    return static_cast<int>(menu.items.size());
}

const MenuItem& item_of(const Menu& menu, int index) {
    return menu.items[static_cast<std::size_t>(index)];
}

/// -1 if the id is no item's.
int item_with_button(const Menu& menu, std::string_view id) {
    for (int index = 0; index < count_of(menu); ++index) {
        if (can_be_selected(item_of(menu, index)) && button_of(menu, index) == id) {
            return index;
        }
    }
    return -1;
}

std::string spoken_label(const MenuItem& item) {
    return item.label + (item.value.empty() ? "" : ", " + item.value) +
           (item.is_enabled ? "" : " (unavailable)");
}

/// The first row to show, moved as little as will bring the item, and what leads up to it, into sight.
int scrolled_to_item(const std::vector<MenuRow>& rows, int item, int scroll, int height) {
    const auto is_its = [item](const MenuRow& row) { return row.item == item; };
    const auto first = std::ranges::find_if(rows, is_its);
    const auto top = static_cast<int>(first - rows.begin());
    const int bottom = top + static_cast<int>(std::ranges::count_if(rows, is_its));
    const bool is_first_item =
        std::all_of(rows.begin(), first, [](const MenuRow& row) { return row.item < 0; });
    return std::min(std::max(is_first_item ? 0 : std::min(scroll, top - 1), bottom - height), top);
}

void draw_scroll_bar(screen::Canvas& canvas, Rect track, int scroll, int total) {
    const int length = std::max(1, track.height * track.height / total);
    const int start = scroll * (track.height - length) / (total - track.height);
    for (int row = 0; row < track.height; ++row) {
        const Point at{track.x, track.y + row};
        const bool is_thumb = row >= start && row < start + length;
        canvas.put(at, {.glyph = is_thumb ? U'█' : U'│',
                        .fg = is_thumb ? palette::faint : palette::rule,
                        .bg = canvas.background_at(at)});
    }
}

}  // namespace

MenuPage::MenuPage(Menu menu) : build_{[menu = std::move(menu)](const Ui&) { return menu; }} {}

MenuPage::MenuPage(std::function<Menu(const Ui&)> build) : build_{std::move(build)} {}

Menu MenuPage::current(const Ui& ui) const {
    Menu menu = build_(ui);
    // A phone's keyboard would cover the list, and a gamepad has none.
    menu.is_searchable = menu.is_searchable && !ui.device.is_touch && !ui.device.is_gamepad;
    if (!query_.empty()) {
        menu.items = items_matching(menu.items, query_);
        menu.first_selected = 0;
        if (menu.items.empty()) {
            menu.paragraphs.push_back({{"Nothing matches.", palette::faint}});
        }
    }
    return menu;
}

int MenuPage::selection_in(const Menu& menu) const {
    const int wanted = std::min(selected_.value_or(menu.first_selected), count_of(menu) - 1);
    for (int index = std::max(wanted, 0); index < count_of(menu); ++index) {
        if (can_be_selected(item_of(menu, index))) {
            return index;
        }
    }
    return -1;
}

int MenuPage::rows_needed(const Ui& ui, int width) const {
    // Measured before any search, so that the panel keeps still while the player types.
    const MenuRows rows = lay_out_menu(ui, build_(ui), width);
    return static_cast<int>(rows.body.size()) + rows.detail_height +
           (current(ui).is_searchable ? search_rows : 0);
}

void MenuPage::draw(const Ui& ui, screen::Canvas& canvas) {
    const Menu menu = current(ui);
    canvas.dim(canvas.bounds(), 0.55F);
    const int width = std::min(menu.width, canvas.bounds().width);
    const int needed = rows_needed(ui, width - 4);
    const int padding = needed + 4 <= canvas.bounds().height || canvas.bounds().height > 30 ? 1 : 0;
    const Rect panel = centred(canvas.bounds(), width,
                               std::min(needed + 2 + (2 * padding), canvas.bounds().height - (2 * padding)));
    panel_ = panel;
    const Rect inside = draw_panel(canvas, panel, menu.title);
    draw_in(ui, canvas, {inside.x, inside.y + padding, inside.width, inside.height - (2 * padding)});
    if (menu.can_close && !ui.device.is_touch) {
        const std::string key = " " + ui.prompt_for(Action::back);
        const int bottom = panel.y + panel.height - 1;
        const int taken = canvas.write_right({inside.x, bottom}, inside.width,
                                             {{key, palette::gold}, {" back ", palette::faint}});
        canvas.hotspots.push_back({{inside.x + inside.width - taken, bottom, taken, 1}, "back"});
    }
}

void MenuPage::draw_in(const Ui& ui, screen::Canvas& canvas, Rect area) {
    const Menu menu = current(ui);
    takes_text_ = menu.is_searchable;
    if (menu.is_searchable) {
        canvas.write({area.x, area.y}, area.width,
                     {{"Search: ", palette::faint}, {query_, palette::bright}, {"_", palette::gold, true}});
        area = {area.x, area.y + search_rows, area.width, area.height - search_rows};
    }
    const MenuRows rows = lay_out_menu(ui, menu, area.width);
    const int selected = selection_in(menu);
    const auto total = static_cast<int>(rows.body.size());
    const int detail_height = std::min(rows.detail_height, std::max(area.height - total, area.height / 2));
    page_rows_ = std::max(1, area.height - detail_height);

    int scroll = scroll_.value_or(menu.starts_at_end ? total : 0);
    if (follows_selection_ && selected >= 0) {
        scroll = scrolled_to_item(rows.body, selected, scroll, page_rows_);
    }
    scroll = std::clamp(scroll, 0, std::max(0, total - page_rows_));
    scroll_ = scroll;
    for (int index = scroll; index < std::min(total, scroll + page_rows_); ++index) {
        const MenuRow& row = rows.body[static_cast<std::size_t>(index)];
        const Point at{area.x, area.y + index - scroll};
        draw_menu_row(canvas, at, area.width, row, row.item == selected);
        if (row.item >= 0) {
            const std::string button = button_of(menu, row.item);
            canvas.hotspots.push_back({{at.x, at.y, area.width, 1}, button});
            if (const MenuItem& item = item_of(menu, row.item); item.adjust) {
                const int left_arrow = at.x + area.width - screen::width_of(item.value) - 5;
                canvas.hotspots.push_back(
                    {{left_arrow - 2, at.y, 4, 1}, std::string{lessen_prefix} + button});
            }
        }
    }
    if (total > page_rows_) {
        draw_scroll_bar(canvas, {area.x + area.width + 1, area.y, 1, page_rows_}, scroll, total);
    }
    if (detail_height > 1 && selected >= 0) {
        const int top = area.y + page_rows_;
        draw_heading(canvas, {area.x, top}, area.width, "");
        canvas.write_wrapped({area.x, top + 1, area.width, detail_height - 1},
                             item_of(menu, selected).detail);
    }
}

screen::Words MenuPage::words(const Ui& ui) const {
    const Menu menu = current(ui);
    screen::Words words{.title = menu.title};
    for (const screen::Text& paragraph : menu.paragraphs) {
        if (!paragraph.empty()) {
            words.lines.push_back(screen::plain(paragraph));
        }
    }
    for (int index = 0; index < count_of(menu); ++index) {
        if (const MenuItem& item = item_of(menu, index); can_be_selected(item)) {
            const std::string detail = item.detail.empty() ? "" : ". " + screen::plain(item.detail);
            words.buttons.push_back({button_of(menu, index), spoken_label(item) + detail});
        }
    }
    if (menu.can_close) {
        words.buttons.push_back({"back", "Back", true});
    }
    return words;
}

std::string MenuPage::focus(const Ui& ui) const {
    const Menu menu = current(ui);
    const int selected = selection_in(menu);
    return selected < 0
               ? ""
               : spoken_label(item_of(menu, selected)) + ". " + screen::plain(item_of(menu, selected).detail);
}

bool MenuPage::on_key(Ui& ui, const screen::KeyDown& press) {
    const Menu menu = current(ui);
    if (press.code == "PageUp" || press.code == "PageDown" || press.code == "Home" || press.code == "End") {
        const int sign = press.code == "PageUp" || press.code == "Home" ? -1 : 1;
        constexpr int all_the_way = 1'000'000;
        const int distance = sign * (press.code.starts_with("Page") ? page_rows_ : all_the_way);
        scroll_by(distance);
        selected_ = std::clamp(selection_in(menu) + distance, 0, std::max(0, count_of(menu) - 1));
        follows_selection_ = menu.paragraphs.size() < menu.items.size();
        return true;
    }
    if (menu.is_searchable && press.code == "Backspace") {
        screen::drop_last_character(query_);
        search_for(query_);
        return true;
    }
    if (press.character == 0 || press.control) {
        return false;
    }
    if (menu.is_searchable) {
        on_text(ui, screen::to_utf8(press.character));
        return true;
    }
    const auto item = std::ranges::find(menu.items, screen::lower_case(press.character), &MenuItem::key);
    if (item != menu.items.end()) {
        choose(ui, menu, static_cast<int>(item - menu.items.begin()));
        return true;
    }
    return press.character == U' ' && on_action(ui, Action::confirm);
}

bool MenuPage::on_action(Ui& ui, Action action) {
    const Menu menu = current(ui);
    const int selected = selection_in(menu);
    if (action == Action::north || action == Action::south) {
        move_selection(ui, menu, action == Action::north ? -1 : 1);
    } else if (action == Action::west || action == Action::east) {
        if (selected >= 0 && item_of(menu, selected).adjust && item_of(menu, selected).is_enabled) {
            item_of(menu, selected).adjust(ui, action == Action::west ? -1 : 1);
            ui.say(focus(ui));
        }
    } else if (action == Action::confirm && selected >= 0) {
        choose(ui, menu, selected);
    } else if (action == Action::back || (action == Action::confirm && query_.empty())) {
        close(ui, menu);
    } else {
        return false;
    }
    return true;
}

bool MenuPage::on_button(Ui& ui, std::string_view id) {
    const Menu menu = current(ui);
    const bool lessens = id.starts_with(lessen_prefix);
    const int index = item_with_button(menu, lessens ? id.substr(lessen_prefix.size()) : id);
    if (index < 0) {
        return false;
    }
    selected_ = index;
    return on_action(ui, lessens ? Action::west : Action::confirm);
}

bool MenuPage::on_line(Ui& ui, std::string_view line) {
    const Menu menu = current(ui);
    const std::string typed = screen::lower_case(line);
    if (on_button(ui, typed == "yes" ? "y" : typed == "no" ? "n" : typed)) {
        return true;
    }
    const std::optional<Action> action = action_named(typed);
    if (typed.size() < 3 || action == Action::back || action == Action::describe) {
        return false;
    }
    const auto is_meant = [&](const MenuItem& item) {
        return can_be_selected(item) && mentions(item.label, typed);
    };
    if (std::ranges::count_if(menu.items, is_meant) == 1) {
        choose(ui, menu, static_cast<int>(std::ranges::find_if(menu.items, is_meant) - menu.items.begin()));
        return true;
    }
    if (menu.is_searchable && !items_matching(build_(ui).items, typed).empty()) {
        search_for(typed);
        return true;
    }
    return false;
}

void MenuPage::on_gesture(Ui& ui, const Gesture& gesture) {
    const Menu menu = current(ui);
    if (gesture.kind == Gesture::Kind::scroll) {
        scroll_by(gesture.step.y * rows_per_notch);
    } else if (gesture.kind == Gesture::Kind::drag) {
        scroll_by(-gesture.step.y);
    } else if (gesture.kind == Gesture::Kind::hover) {
        if (const int index = item_with_button(menu, gesture.button); index >= 0) {
            selected_ = index;
            follows_selection_ = false;
        }
    } else if (gesture.kind != Gesture::Kind::swipe && panel_ && !panel_->contains(gesture.at)) {
        close(ui, menu);
    }
}

void MenuPage::on_text(Ui& /*ui*/, std::string_view text) {
    if (query_.size() + text.size() <= longest_query) {
        search_for(query_ + std::string{text});
    }
}

void MenuPage::choose(Ui& ui, const Menu& menu, int index) {
    selected_ = index;
    const MenuItem& item = item_of(menu, index);
    if (!item.is_enabled) {
        ui.say(spoken_label(item) + ". " + screen::plain(item.detail));
    } else if (item.choose) {
        item.choose(ui);
    } else if (item.adjust) {
        item.adjust(ui, 1);
        ui.say(focus(ui));
    }
}

void MenuPage::move_selection(Ui& ui, const Menu& menu, int by) {
    int index = selection_in(menu);
    if (index < 0) {
        scroll_by(by);
        return;
    }
    // Text that has scrolled off above the first item is brought back before the selection wraps round.
    const auto first = std::ranges::find_if(menu.items, can_be_selected) - menu.items.begin();
    if (by < 0 && index == first && scroll_.value_or(0) > 0) {
        scroll_by(by);
        return;
    }
    do {
        index = (index + by + count_of(menu)) % count_of(menu);
    } while (!can_be_selected(item_of(menu, index)));
    selected_ = index;
    follows_selection_ = true;
    ui.say(focus(ui));
}

void MenuPage::search_for(std::string query) {
    query_ = std::move(query);
    selected_.reset();
    scroll_.reset();
    follows_selection_ = true;
}

void MenuPage::scroll_by(int rows) {
    scroll_ = scroll_.value_or(0) + rows;
    follows_selection_ = false;
}

void MenuPage::close(Ui& ui, const Menu& menu) {
    if (menu.can_close) {
        ui.pop();
        if (menu.on_close) {
            menu.on_close(ui);
        }
    }
}

}  // namespace wickdelve::ui
