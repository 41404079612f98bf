#include "ui/widgets/menu_rows.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int marker_width = 2;

/// A fingertip needs 44 pixels, and on a phone a row has 16 before zooming.
int rows_for_a_finger(const Ui& ui) {
    constexpr int zoom_for_one_row = 275;
    return ui.device.is_touch ? (zoom_for_one_row + ui.settings().text_size - 1) / ui.settings().text_size
                              : 1;
}

MenuRow label_row(const MenuItem& item, bool shows_keys) {
    MenuRow row{.is_label = true};
    if (shows_keys) {
        row.left.push_back({(item.key == 0 ? " " : screen::to_utf8(item.key)) + "  ", palette::gold, true});
    }
    if (!item.icon.text.empty()) {
        row.left.push_back({item.icon.text + " ", item.icon.color, true});
    }
    row.left.push_back({item.label, item.is_enabled ? palette::text : palette::faint});
    if (item.adjust) {
        row.right = {{"‹ ", palette::faint}, {item.value, palette::gold}, {" ›", palette::faint}};
    } else if (!item.value.empty()) {
        row.right = {{item.value, palette::faint}};
    }
    return row;
}

/// The label, with its detail under it if that is asked for, and blank rows to make up `least_rows`.
std::vector<MenuRow> item_rows(MenuRow label, const screen::Text& detail, int width, int least_rows) {
    std::vector<MenuRow> rows{std::move(label)};
    if (!detail.empty()) {
        for (screen::Text& line : screen::wrap(detail, width - marker_width - 1)) {
            rows.push_back({.left = std::move(line)});
        }
        rows.emplace_back();
    } else if (least_rows > 2) {
        rows.insert(rows.begin(), MenuRow{});
    }
    rows.resize(std::max(rows.size(), static_cast<std::size_t>(least_rows)));
    return rows;
}

}  // namespace

bool can_be_selected(const MenuItem& item) {
    return !item.is_heading;
}

std::string button_of(const Menu& menu, int index) {
    const auto item = menu.items.begin() + index;
    if (item->key != 0) {
        return screen::to_utf8(item->key);
    }
    // An item whose shortcut is a digit holds its place in the count, so that no two share a number.
    return std::to_string(std::count_if(menu.items.begin(), item + 1, [](const MenuItem& each) {
        return can_be_selected(each) && each.key <= U'9';
    }));
}

MenuRows lay_out_menu(const Ui& ui, const Menu& menu, int width) {
    MenuRows rows;
    for (const screen::Text& paragraph : menu.paragraphs) {
        for (screen::Text& line : screen::wrap(paragraph, width)) {
            rows.body.push_back({.left = std::move(line)});
        }
    }
    if (!rows.body.empty() && !menu.items.empty()) {
        rows.body.emplace_back();
    }
    const bool inlines_details = menu.shows_all_details || ui.device.is_touch;
    const bool shows_keys =
        !ui.device.is_touch && !ui.device.is_gamepad &&
        std::ranges::any_of(menu.items, [](const MenuItem& item) { return item.key != 0; });
    for (int index = 0; const MenuItem& item : menu.items) {
        if (item.is_heading) {
            if (index > 0) {
                rows.body.emplace_back();
            }
            rows.body.push_back({.left = {{item.label}}, .is_heading = true});
        } else {
            for (MenuRow& row :
                 item_rows(label_row(item, shows_keys), inlines_details ? item.detail : screen::Text{}, width,
                           rows_for_a_finger(ui))) {
                row.item = index;
                rows.body.push_back(std::move(row));
            }
        }
        if (!inlines_details && !item.detail.empty()) {
            const auto lines = static_cast<int>(screen::wrap(item.detail, width).size());
            rows.detail_height = std::max(rows.detail_height, lines + 1);
        }
        ++index;
    }
    return rows;
}

void draw_menu_row(screen::Canvas& canvas, Point at, int width, const MenuRow& row, bool is_selected) {
    if (row.is_heading) {
        draw_heading(canvas, at, width, screen::plain(row.left));
        return;
    }
    if (row.item < 0) {
        canvas.write(at, width, row.left);
        return;
    }
    if (is_selected && row.is_label) {
        canvas.fill({at.x, at.y, width, 1}, palette::selected, true);
        canvas.write(at, 1, {{"›", palette::gold, true}});
    }
    const Point start{at.x + marker_width, at.y};
    const int room = width - marker_width - 1;
    const int for_value =
        std::min(screen::width_of(row.right), std::max(room / 2, room - screen::width_of(row.left) - 1));
    canvas.write(start, room - (for_value > 0 ? for_value + 1 : 0), row.left);
    canvas.write({start.x + room - for_value, at.y}, for_value, row.right);
}

}  // namespace wickdelve::ui
