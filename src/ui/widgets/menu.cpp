#include "ui/widgets/menu.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/menu_rows.hpp"

namespace wickdelve::ui {
namespace {

constexpr int rows_per_notch = 3;
constexpr std::size_t longest_query = 60;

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

/// -1 if the id is no item's.
int item_with_button(const Menu& menu, std::string_view id) {
    for (int index = 0; index < menu.count(); ++index) {
        if (can_be_selected(menu.item(index)) && button_of(menu, index) == id) {
            return index;
        }
    }
    return -1;
}

std::string spoken_label(const MenuItem& item) {
    return item.label + (item.value.empty() ? "" : ", " + item.value) +
           (item.is_enabled ? "" : " (unavailable)");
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
    const int wanted = std::min(selected_.value_or(menu.first_selected), menu.count() - 1);
    for (int index = std::max(wanted, 0); index < menu.count(); ++index) {
        if (can_be_selected(menu.item(index))) {
            return index;
        }
    }
    // A list may end in a heading with nothing under it.
    for (int index = wanted; index >= 0; --index) {
        if (can_be_selected(menu.item(index))) {
            return index;
        }
    }
    return -1;
}

screen::Words MenuPage::words(const Ui& ui) const {
    const Menu menu = current(ui);
    screen::Words words{.title = menu.title};
    for (const screen::Text& paragraph : menu.paragraphs) {
        if (!paragraph.empty()) {
            words.lines.push_back(screen::plain(paragraph));
        }
    }
    for (int index = 0; index < menu.count(); ++index) {
        if (const MenuItem& item = menu.item(index); can_be_selected(item)) {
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
               : spoken_label(menu.item(selected)) + ". " + screen::plain(menu.item(selected).detail);
}

bool MenuPage::on_key(Ui& ui, const screen::KeyDown& press) {
    const Menu menu = current(ui);
    if (press.code == "PageUp" || press.code == "PageDown" || press.code == "Home" || press.code == "End") {
        const int sign = press.code == "PageUp" || press.code == "Home" ? -1 : 1;
        constexpr int all_the_way = 1'000'000;
        const int distance = sign * (press.code.starts_with("Page") ? page_rows_ : all_the_way);
        scroll_by(distance);
        selected_ = std::clamp(selection_in(menu) + distance, 0, std::max(0, menu.count() - 1));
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
        const int way = action == Action::north ? -1 : 1;
        const int in_line = selected + (way * menu.abreast);
        move_selection(ui, menu, in_line >= 0 && in_line < menu.count() ? way * menu.abreast : way);
    } else if (action == Action::west || action == Action::east) {
        if (selected >= 0 && menu.item(selected).adjust && menu.item(selected).is_enabled) {
            menu.item(selected).adjust(ui, action == Action::west ? -1 : 1);
            ui.say(focus(ui));
        } else if (menu.cards > 0 || menu.abreast > 1) {
            move_selection(ui, menu, action == Action::west ? -1 : 1);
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
    // An entry that goes by a letter also answers to its place in the list.
    for (int index = 0, place = 0; index < menu.count(); ++index) {
        if (can_be_selected(menu.item(index)) && typed == std::to_string(++place)) {
            choose(ui, menu, index);
            return true;
        }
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
        if (gesture.step.y != 0) {
            scroll_by(-gesture.step.y);
        }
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
    const MenuItem& item = menu.item(index);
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
        index = (index + by + menu.count()) % menu.count();
    } while (!can_be_selected(menu.item(index)));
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
