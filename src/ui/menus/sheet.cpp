#include "ui/menus/sheet.hpp"

#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int sheet_margin = 2;
constexpr int least_sheet_rows = 3;
constexpr int sheet_rows_per_notch = 3;
constexpr int columns_round_a_label = 4;
constexpr int narrowest_finger_button = 13;

}  // namespace

int picture_rows_on(const Ui& ui) {
    constexpr int least_rows = 8;
    constexpr int rows_kept_for_words = 16;
    const int rows = std::min({ui.device.rows * 4 / 9, ui.device.rows - rows_kept_for_words,
                               std::max(ui.device.columns / 4, least_rows)});
    return rows >= least_rows ? rows : 0;
}

int sheet_width_on(const Ui& ui, int most) {
    return std::min(most, ui.device.columns - (2 * sheet_margin));
}

Menu as_buttons(const Ui& ui, Menu menu, int width) {
    int each = narrowest_finger_button;
    for (const MenuItem& item : menu.items) {
        each =
            ui.device.is_touch ? each : std::max(each, screen::width_of(item.label) + columns_round_a_label);
    }
    const int fitting = std::max(width / each, 1);
    const int most_rows = ui.device.is_touch ? 1 : std::max(ui.device.rows / 8, 2);
    if (const int most = std::max(fitting * most_rows, 2); menu.count() > most) {
        Menu more{.title = "More", .items = {menu.items.begin() + most - 1, menu.items.end()}, .width = 36};
        for (MenuItem& item : more.items) {
            item.choose = closing(item.choose);
        }
        menu.items.resize(static_cast<std::size_t>(most) - 1);
        menu.offer("More", [more](Ui& on) { on.open<MenuPage>(more); });
    }
    const int rows = std::max((menu.count() + fitting - 1) / fitting, 1);
    menu.abreast = std::max((menu.count() + rows - 1) / rows, 1);
    return menu;
}

SheetPage::SheetPage(Sheet sheet, std::function<Menu(const Ui&)> build)
    : MenuPage{std::move(build)}, sheet_{std::move(sheet)} {}

void SheetPage::draw(const Ui& ui, screen::Canvas& canvas) {
    const Rect all = canvas.bounds();
    const int width = sheet_width_on(ui, sheet_.width);
    screen::Screen nowhere;
    screen::Canvas measuring{nowhere};
    const int height = sheet_.draw(ui, measuring, {}, width);

    // A blank row goes above the sheet, and another under it.
    const int picture_rows = sheet_.picture ? picture_rows_on(ui) : 0;
    const int wanted_by_menu = rows_needed(ui, width);
    const int spare = all.height - picture_rows - 2 - height - wanted_by_menu;
    const int hint_rows = ui.device.is_touch ? 0 : spare >= 2 ? 2 : 1;
    const int room = all.height - picture_rows - 2 - hint_rows;
    const int menu_rows = std::min(wanted_by_menu, room - std::min(height, least_sheet_rows));
    rows_shown_ = std::min(height, room - menu_rows);
    rows_hidden_ = height - rows_shown_;
    first_row_ = std::min(first_row_, rows_hidden_);
    const int left_over = room - rows_shown_ - menu_rows;
    const Rect shown{(all.width - width) / 2, picture_rows + 1 + (left_over / (picture_rows > 0 ? 3 : 2)),
                     width, rows_shown_};

    paint_cavern(canvas, {{all.centre().x, picture_rows}, sheet_.light, 0.8F}, {&all, 1});
    canvas.window = Rect{0, shown.y, all.width, shown.height};
    sheet_.draw(ui, canvas, {shown.x, shown.y - first_row_}, width);
    canvas.window.reset();
    if (rows_hidden_ > 0) {
        draw_scroll_bar(canvas, {shown.x + width + 1, shown.y, 1, shown.height}, first_row_, height);
    }
    if (picture_rows > 0) {
        sheet_.picture(ui, canvas, {0, 0, all.width, picture_rows}, selection(ui));
    }
    const Rect menu{shown.x, shown.y + shown.height + 1, width, menu_rows};
    draw_in(ui, canvas, menu);
    if (hint_rows > 0) {
        draw_hints(ui, canvas, {menu.x, menu.y + menu.height + hint_rows - 1, width, 1});
    }
}

void SheetPage::draw_hints(const Ui& ui, screen::Canvas& canvas, Rect row) const {
    const std::vector<screen::Button> buttons = MenuPage::words(ui).buttons;
    std::vector<KeyHint> hints;
    if (rows_hidden_ > 0) {
        hints.push_back({"↑↓", "read on", ""});
    }
    if (buttons.size() > 1) {
        hints.push_back({abreast(ui) > 1 ? "←→" : "↑↓", "select", ""});
    }
    hints.push_back(hint_for(ui, Action::confirm, "choose"));
    if (std::ranges::contains(buttons, "back", &screen::Button::id)) {
        hints.push_back(hint_for(ui, Action::back, "back"));
    }
    draw_key_hints(canvas, {row.x, row.y}, row.width, hints);
}

screen::Words SheetPage::words(const Ui& ui) const {
    screen::Words words = MenuPage::words(ui);
    words.lines = sheet_.lines;
    return words;
}

bool SheetPage::scroll_sheet(int rows) {
    const int before = std::exchange(first_row_, std::clamp(first_row_ + rows, 0, rows_hidden_));
    return first_row_ != before;
}

bool SheetPage::on_key(Ui& ui, const screen::KeyDown& press) {
    if (rows_hidden_ > 0 && press.code.starts_with("Page")) {
        scroll_sheet(press.code == "PageUp" ? -rows_shown_ : rows_shown_);
        return true;
    }
    if (press.code == "Home" || press.code == "End") {
        scroll_sheet(press.code == "Home" ? -rows_hidden_ : rows_hidden_);
    }
    return MenuPage::on_key(ui, press);
}

bool SheetPage::on_action(Ui& ui, Action action) {
    // Down reads to the end before it moves among the items, and Up comes back the same way.
    const int step = std::max(rows_shown_ / 4, 1);
    return (action == Action::south && scroll_sheet(step)) ||
           (action == Action::north && scroll_sheet(-step)) || MenuPage::on_action(ui, action);
}

void SheetPage::on_gesture(Ui& ui, const Gesture& gesture) {
    if (rows_hidden_ > 0 && gesture.kind == Gesture::Kind::scroll) {
        scroll_sheet(gesture.step.y * sheet_rows_per_notch);
    } else if (rows_hidden_ > 0 && gesture.kind == Gesture::Kind::drag) {
        scroll_sheet(-gesture.step.y);
    } else {
        MenuPage::on_gesture(ui, gesture);
    }
}

}  // namespace wickdelve::ui
