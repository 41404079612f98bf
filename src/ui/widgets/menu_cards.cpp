#include "ui/widgets/menu_cards.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/menu_rows.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int narrowest_menu_card = 23;
constexpr int widest_menu_card = 34;
constexpr int card_border_columns = 4;
constexpr int smallest_card_portrait = 2;
constexpr int largest_card_portrait = 7;

/// The border, above and below, and the label.
constexpr int card_frame_rows = 3;

void draw_menu_card(screen::Canvas& canvas, Rect area, const MenuItem& item,
                    std::span<const SummaryLine> lines, int portrait_rows, bool is_selected) {
    const Rect inside = draw_panel(canvas, area, "", is_selected ? palette::gold : palette::rule);
    if (portrait_rows > 0) {
        // One row of a large portrait's is the gap above it.
        const int gap = portrait_rows > page_portrait_rows + 1 ? 1 : 0;
        const int rows = portrait_rows - gap;
        Portrait portrait = item.portrait;
        portrait.color = screen::mix(portrait.color, palette::panel, item.is_enabled ? 0.0F : 0.5F);
        portrait.draw(canvas, {inside.x + (inside.width / 2) - rows, inside.y}, rows);
    }
    Point at{inside.x, inside.y + portrait_rows};
    if (is_selected) {
        canvas.fill({at.x - 1, at.y, inside.width + 2, 1}, palette::selected, true);
        canvas.write({at.x - 1, at.y}, 1, {{"›", palette::gold, true}});
    }
    canvas.write_centred(at, inside.width,
                         {{item.label, item.is_enabled ? palette::bright : palette::faint, true}});
    for (const SummaryLine& line : lines) {
        ++at.y;
        const int indent = line.portrait.shape.is_blank() ? 0 : width_with_gap(1);
        canvas.write({at.x + indent, at.y}, inside.width - indent, line.text);
        if (indent > 0) {
            line.portrait.draw(canvas, at, 1);
        }
    }
}

}  // namespace

std::vector<SummaryLine> wrap_summary(const MenuItem& item, int width) {
    std::vector<SummaryLine> lines;
    for (const SummaryLine& line :
         item.summary.empty() ? std::vector<SummaryLine>{{item.detail}} : item.summary) {
        if (!line.portrait.shape.is_blank()) {
            lines.push_back(line);
            continue;
        }
        for (screen::Text& wrapped : screen::wrap(line.text, width)) {
            lines.push_back({std::move(wrapped)});
        }
    }
    return lines;
}

MenuCards lay_out_cards(const Ui& ui, const Menu& menu, Point room, int spare_rows) {
    if (menu.cards == 0 || (room.x + 1) / menu.cards - 1 < narrowest_menu_card) {
        return {};
    }
    MenuCards cards{.width = std::min((room.x + 1) / menu.cards - 1, widest_menu_card)};
    bool has_figures = false;
    for (int index = 0; index < menu.cards; ++index) {
        cards.lines.push_back(wrap_summary(menu.item(index), cards.width - card_border_columns));
        cards.height = std::max(cards.height, static_cast<int>(cards.lines.back().size()) + card_frame_rows);
        has_figures = has_figures || menu.item(index).portrait.has_figure();
    }
    if (has_figures && ui.shows_figures()) {
        cards.portrait_rows =
            std::clamp(room.y - cards.height - spare_rows, smallest_card_portrait, largest_card_portrait);
        cards.height += cards.portrait_rows;
    }
    return cards.height <= room.y ? cards : MenuCards{};
}

void draw_cards(const Ui& ui, screen::Canvas& canvas, Rect area, const Menu& menu, const MenuCards& cards,
                int selected) {
    const int left = centred(area, (cards.count() * (cards.width + 1)) - 1, cards.height).x;
    for (int index = 0; const std::vector<SummaryLine>& lines : cards.lines) {
        const Rect card{left + (index * (cards.width + 1)), area.y, cards.width, cards.height};
        const MenuItem& item = menu.item(index);
        draw_menu_card(canvas, card, item, lines, cards.portrait_rows, index == selected);
        if (item.key != 0 && shows_shortcuts(ui)) {
            canvas.write({card.x + 1, card.y}, 3,
                         {{" " + screen::to_utf8(item.key) + " ", palette::gold, true}});
        }
        canvas.hotspots.push_back({card, button_of(menu, index++)});
    }
}

}  // namespace wickdelve::ui
