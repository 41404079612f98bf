// A menu laid out as rows of a given width, and the drawing of one row.
#pragma once

#include "ui/widgets/menu.hpp"
#include "ui/widgets/menu_cards.hpp"

namespace wickdelve::ui {

struct MenuRow {
    screen::Text left;
    screen::Text right;
    int item = -1;  ///< that the row belongs to
    bool is_label = false;
    bool is_heading = false;
    Portrait portrait;  ///< from this row down
    int portrait_rows = 0;
    int portrait_column = 0;
    bool is_button = false;       ///< `left` is centred on a block of colour
    std::vector<MenuRow> beside;  ///< the same row of the items to its right
};

struct MenuRows {
    std::vector<MenuRow> body;
    int detail_height = 0;  ///< kept under the body for the selected item's detail, with the rule above it
    MenuCards cards;
    int cards_top = 0;  ///< the first of the blank rows that are kept for them
};

MenuRows lay_out_menu(const Ui& ui, const Menu& menu, int width);

void draw_menu_row(screen::Canvas& canvas, Point at, int width, const MenuRow& row, bool is_selected);

/// The size of the portrait beside the selected item's detail, or 0.
int detail_portrait_rows(const Ui& ui, const Menu& menu, const MenuItem& item);

bool shows_shortcuts(const Ui& ui);

bool can_be_selected(const MenuItem& item);

/// Its shortcut, or else its number among those that have none.
std::string button_of(const Menu& menu, int index);

/// Before a button, it steps the item's value down.
inline constexpr std::string_view lessen_prefix = "less ";

}  // namespace wickdelve::ui
