#include "ui/widgets/menu_rows.hpp"

#include <ranges>

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int marker_width = 2;

constexpr int shortcut_width = 3;
constexpr int least_width_for_gist = 44;

/// The rows that a page needs round a menu, for its border or its heading.
constexpr int rows_round_a_menu = 4;

screen::Phrase spaces(int count) {
    return {std::string(static_cast<std::size_t>(count), ' ')};
}

/// With `portrait_rows` of 0, a portrait shows as its glyph.
MenuRow label_row(const MenuItem& item, bool shows_keys, int portrait_rows) {
    MenuRow row{.is_label = true};
    if (shows_keys) {
        row.left.push_back({(item.key == 0 ? " " : screen::to_utf8(item.key)) + "  ", palette::gold, true});
    }
    if (portrait_rows > 0) {
        row.portrait = item.portrait;
        row.portrait_rows = portrait_rows;
        row.portrait_column = marker_width + (shows_keys ? shortcut_width : 0);
        row.left.push_back(spaces(width_with_gap(portrait_rows)));
    } else if (!item.portrait.shape.is_blank()) {
        row.left.push_back({screen::to_utf8(item.portrait.shape.glyph) + " ", item.portrait.color, true});
    } else if (!item.icon.text.empty()) {
        row.left.push_back({item.icon.text + " ", item.icon.color, true});
    }
    const bool heads_a_block = portrait_rows > 1;
    const screen::Rgb color = heads_a_block ? palette::bright : palette::text;
    row.left.push_back({item.label, item.is_enabled ? color : palette::faint, heads_a_block});
    if (item.adjust) {
        row.right = {{"‹ ", palette::faint}, {item.value, palette::gold}, {" ›", palette::faint}};
    } else if (!item.value.empty()) {
        row.right = {{item.value, palette::faint}};
    }
    return row;
}

/// What goes under a label. A summary's list of things is run into one line.
std::vector<screen::Text> paragraphs_under(const MenuItem& item) {
    if (item.summary.empty()) {
        return item.detail.empty() ? std::vector<screen::Text>{} : std::vector<screen::Text>(1, item.detail);
    }
    std::vector<screen::Text> paragraphs;
    for (bool is_in_list = false; const SummaryLine& line : item.summary) {
        if (is_in_list && !line.portrait.shape.is_blank()) {
            paragraphs.back().push_back({", ", palette::faint});
            paragraphs.back().insert(paragraphs.back().end(), line.text.begin(), line.text.end());
        } else {
            paragraphs.push_back(line.text);
        }
        is_in_list = !line.portrait.shape.is_blank();
    }
    return paragraphs;
}

/// The label, with `paragraphs` under it, and blank rows to make up `least_rows`.
std::vector<MenuRow> item_rows(MenuRow label, std::span<const screen::Text> paragraphs, int width,
                               int least_rows) {
    const int portrait_rows = label.portrait_rows;
    const int indent =
        portrait_rows > 1 ? label.portrait_column - marker_width + width_with_gap(portrait_rows) : 0;
    std::vector<MenuRow> rows{std::move(label)};
    for (const screen::Text& paragraph : paragraphs) {
        for (screen::Text& line : screen::wrap(paragraph, width - marker_width - 1 - indent)) {
            line.insert(line.begin(), spaces(indent));
            rows.push_back({.left = std::move(line)});
        }
    }
    rows.resize(std::max(rows.size(), static_cast<std::size_t>(portrait_rows)));
    if (!paragraphs.empty()) {
        rows.emplace_back();
    } else if (least_rows > 2 && rows.size() == 1) {
        rows.insert(rows.begin(), MenuRow{});
    }
    rows.resize(std::max(rows.size(), static_cast<std::size_t>(least_rows)));
    return rows;
}

/// A block for a finger, with its label in the middle and its value under that, and a blank row.
std::vector<MenuRow> button_rows(const MenuItem& item, int width, int finger_rows) {
    std::vector<MenuRow> rows(static_cast<std::size_t>(std::max(finger_rows - 1, 3)), {.is_button = true});
    std::vector<screen::Text> lines = screen::wrap({{item.label, palette::bright}}, width - 1);
    lines.push_back({{item.value, palette::faint}});
    const std::size_t top = (rows.size() - 1) / 2;
    for (std::size_t line = 0; line < lines.size() && top + line < rows.size(); ++line) {
        rows[top + line].left = lines[line];
    }
    rows.emplace_back();
    return rows;
}

std::vector<MenuRow> rows_abreast(const Ui& ui, const Menu& menu, int width) {
    std::vector<MenuRow> rows;
    for (int index = 0; index < menu.count(); ++index) {
        std::vector<MenuRow> own = ui.device.is_touch ? button_rows(menu.item(index), width / menu.abreast,
                                                                    ui.device.rows_for_a_finger())
                                                      : std::vector{label_row(menu.item(index), false, 0)};
        for (std::size_t row = 0; row < own.size(); ++row) {
            own[row].item = index;
            (index % menu.abreast == 0 ? rows : rows[rows.size() - own.size() + row].beside)
                .push_back(std::move(own[row]));
        }
    }
    return rows;
}

/// The items from `first` on. Those that are cards are spelt out, unless the list is to be `brief`.
std::vector<MenuRow> rows_of_items(const Ui& ui, const Menu& menu, int first, int width, bool brief = false) {
    if (menu.abreast > 1) {
        return rows_abreast(ui, menu, width);
    }
    const bool shows_keys =
        shows_shortcuts(ui) && std::ranges::any_of(menu.items | std::views::drop(first),
                                                   [](const MenuItem& item) { return item.key != 0; });
    std::vector<MenuRow> rows;
    for (int index = first; index < menu.count(); ++index) {
        const MenuItem& item = menu.item(index);
        if (item.is_heading) {
            if (index > 0) {
                rows.emplace_back();
            }
            rows.push_back({.left = {{item.label}}, .is_heading = true});
            continue;
        }
        const bool is_card = index < menu.cards && !brief;
        const bool is_spelt_out = is_card || menu.shows_all_details || ui.device.is_touch;
        const bool has_portrait = ui.shows_figures() && !item.portrait.shape.is_blank();
        const int portrait_rows = !has_portrait ? 0 : is_card ? page_portrait_rows : is_spelt_out ? 2 : 1;
        MenuRow label = label_row(item, shows_keys, portrait_rows);
        if (brief && width >= least_width_for_gist && label.right.empty() && !item.summary.empty()) {
            label.right = item.summary.front().text;
        }
        for (MenuRow& row :
             item_rows(std::move(label), is_spelt_out ? paragraphs_under(item) : std::vector<screen::Text>{},
                       width, ui.device.rows_for_a_finger())) {
            row.item = index;
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

int detail_height_of(const Ui& ui, const Menu& menu, int width) {
    int height = 0;
    for (const MenuItem& item : menu.items) {
        if (!menu.shows_all_details && !ui.device.is_touch && !item.detail.empty()) {
            const auto lines = wrap_beside({&item.detail, 1}, width, detail_portrait_rows(ui, menu, item));
            height = std::max(height, static_cast<int>(lines.size()) + 1);
        }
    }
    return height;
}

}  // namespace

bool shows_shortcuts(const Ui& ui) {
    return !ui.device.is_touch && !ui.device.is_gamepad;
}

int detail_portrait_rows(const Ui& ui, const Menu& menu, const MenuItem& item) {
    return menu.cards == 0 && ui.shows_figures() && item.portrait.has_figure() ? page_portrait_rows : 0;
}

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
    MenuRows rows{.detail_height = detail_height_of(ui, menu, width)};
    const int portrait_rows = ui.shows_figures() && menu.portrait.has_figure() ? page_portrait_rows : 0;
    for (screen::Text& line : wrap_beside(menu.paragraphs, width, portrait_rows)) {
        rows.body.push_back({.left = std::move(line)});
    }
    if (portrait_rows > 0) {
        rows.body.front().portrait = menu.portrait;
        rows.body.front().portrait_rows = portrait_rows;
    }
    if (!rows.body.empty() && !menu.items.empty()) {
        rows.body.emplace_back();
    }
    std::vector<MenuRow> items = rows_of_items(ui, menu, menu.cards, width);
    if (menu.cards > 0) {
        // Cards never scroll, so they are used only if all else fits with them.
        constexpr int rows_for_hints = 2;
        rows.cards_top = static_cast<int>(rows.body.size());
        const int taken =
            rows_round_a_menu + rows.cards_top + static_cast<int>(items.size()) + rows.detail_height;
        rows.cards = lay_out_cards(ui, menu, {width, ui.device.rows - taken}, rows_for_hints);
        rows.body.resize(rows.body.size() + static_cast<std::size_t>(rows.cards.height));
        if (rows.cards.count() == 0) {
            const int room = ui.device.rows - taken + static_cast<int>(items.size());
            items = rows_of_items(ui, menu, 0, width);
            if (std::ssize(items) > room && rows.detail_height > 0) {
                items = rows_of_items(ui, menu, 0, width, true);
            }
        }
    }
    std::ranges::move(items, std::back_inserter(rows.body));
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
    if (row.is_button) {
        canvas.fill({at.x, at.y, width - 1, 1}, is_selected ? palette::selected : palette::notice,
                    is_selected);
        canvas.write_centred(at, width - 1, row.left);
        return;
    }
    if (is_selected && row.is_label) {
        // The bar begins after a tall portrait, and does not cut across it.
        const int skipped = row.portrait_rows > 1 ? row.portrait_column + (2 * row.portrait_rows) : 0;
        canvas.fill({at.x + skipped, at.y, width - skipped, 1}, palette::selected, true);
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
