// How a menu looks: its panel, and which of its rows show. What it does is in menu.cpp.
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/menu_rows.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int search_rows = 2;

// Under a long line of cards, a row of the full width would have its value too far from its label.
constexpr int widest_row = 92;
constexpr int row_under_cards = 44;

/// The first row to show, moved as little as will bring the item, and what leads up to it, into sight.
int scrolled_to_item(const std::vector<MenuRow>& rows, int item, int scroll, int height) {
    const auto is_its = [item](const MenuRow& row) {
        return row.item == item || std::ranges::contains(row.beside, item, &MenuRow::item);
    };
    const auto first = std::ranges::find_if(rows, is_its);
    const auto top = static_cast<int>(first - rows.begin());
    const int bottom = top + static_cast<int>(std::ranges::count_if(rows, is_its));
    const bool is_first_item =
        std::all_of(rows.begin(), first, [](const MenuRow& row) { return row.item < 0; });
    return std::min(std::max(is_first_item ? 0 : std::min(scroll, top - 1), bottom - height), top);
}

/// After the text, which would cover them. One that the bottom of `area` cuts is drawn smaller.
void draw_row_portraits(screen::Canvas& canvas, std::span<const MenuRow> rows, Rect area) {
    for (int y = 0; y < std::min(area.height, static_cast<int>(rows.size())); ++y) {
        if (const MenuRow& row = rows[static_cast<std::size_t>(y)]; row.portrait_rows > 0) {
            row.portrait.draw(canvas, {area.x + row.portrait_column, area.y + y},
                              std::min(row.portrait_rows, area.height - y));
        }
    }
}

void draw_detail(screen::Canvas& canvas, Rect area, const MenuItem& item, int portrait_rows) {
    const int indent = width_with_gap(portrait_rows);
    draw_heading(canvas, {area.x, area.y}, area.width, "");
    canvas.write_wrapped({area.x + indent, area.y + 1, area.width - indent, area.height - 1}, item.detail);
    if (portrait_rows > 0) {
        item.portrait.draw(canvas, {area.x, area.y + 1}, std::min(portrait_rows, area.height - 1));
    }
}

/// With the hotspots of its item.
void draw_live_row(screen::Canvas& canvas, Point at, int width, const Menu& menu, const MenuRow& row,
                   int selected) {
    draw_menu_row(canvas, at, width, row, row.item == selected);
    if (row.item < 0) {
        return;
    }
    const std::string button = button_of(menu, row.item);
    canvas.hotspots.push_back({{at.x, at.y, width, 1}, button});
    if (const MenuItem& item = menu.item(row.item); item.adjust) {
        const int left_arrow = at.x + width - screen::width_of(item.value) - 5;
        canvas.hotspots.push_back({{left_arrow - 2, at.y, 4, 1}, std::string{lessen_prefix} + button});
    }
}

}  // namespace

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
    const int spare = canvas.bounds().height - needed;
    // Cards do not scroll, so padding must take none of their rows.
    const bool is_padded = menu.cards > 0 ? spare >= 6 : spare >= 4 || canvas.bounds().height > 30;
    const int padding = is_padded ? 1 : 0;
    const Rect panel = placed_clear(
        canvas, width, std::min(needed + 2 + (2 * padding), canvas.bounds().height - (2 * padding)));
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
        const int span =
            row.item >= 0 && rows.cards.count() > 0 && area.width > widest_row ? row_under_cards : area.width;
        const int width = row.item < 0 ? span : span / menu.abreast;
        Point at{area.x + ((area.width - span) / 2), area.y + index - scroll};
        draw_live_row(canvas, at, width, menu, row, selected);
        for (const MenuRow& next : row.beside) {
            at.x += width;
            draw_live_row(canvas, at, width, menu, next, selected);
        }
    }
    draw_row_portraits(canvas, std::span{rows.body}.subspan(static_cast<std::size_t>(scroll)),
                       {area.x, area.y, area.width, page_rows_});
    draw_cards(ui, canvas, {area.x, area.y + rows.cards_top, area.width, rows.cards.height}, menu, rows.cards,
               selected);
    if (total > page_rows_) {
        draw_scroll_bar(canvas, {area.x + area.width + 1, area.y, 1, page_rows_}, scroll, total);
    }
    if (detail_height > 1 && selected >= 0) {
        const MenuItem& item = menu.item(selected);
        draw_detail(canvas, {area.x, area.y + page_rows_, area.width, detail_height}, item,
                    detail_portrait_rows(ui, menu, item));
    }
}

}  // namespace wickdelve::ui
