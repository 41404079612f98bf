// A menu's first items as cards, side by side, so that they can be compared.
#pragma once

#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct MenuCards {
    std::vector<std::vector<SummaryLine>> lines;  ///< of each card, under its label
    int width = 0;                                ///< of one, with its border
    int height = 0;
    int portrait_rows = 0;

    [[nodiscard]] int count() const { return static_cast<int>(lines.size()); }
};

/// None if the menu has none, or they do not fit in `room`. Portraits grow while `spare_rows` are left over.
MenuCards lay_out_cards(const Ui& ui, const Menu& menu, Point room, int spare_rows);

void draw_cards(const Ui& ui, screen::Canvas& canvas, Rect area, const Menu& menu, const MenuCards& cards,
                int selected);

/// An item's summary or, with none, its detail. A line's portrait takes `width_with_gap(1)` of the width.
std::vector<SummaryLine> wrap_summary(const MenuItem& item, int width);

}  // namespace wickdelve::ui
