#include "ui/play/card_box.hpp"

#include "ui/palette.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int widest_card = 46;
constexpr int widest_spread_card = 60;
constexpr int narrowest_card = 30;

/// The most that a card may take up.
struct CardRoom {
    Rect area;
    bool is_low = false;  ///< a shorter card keeps to its foot
};

/// Beside `spot` if there is room, and else right across, above or below it.
CardRoom room_clear_of(Rect spot, Rect within, int widest, int clearance) {
    const int left = spot.x - within.x - clearance;
    const int right = within.x + within.width - spot.x - spot.width - clearance;
    if (std::max(left, right) >= narrowest_card) {
        const int width = std::min(widest, std::max(left, right));
        return {{right > left ? within.x + within.width - width : within.x, within.y, width, within.height}};
    }
    const int above = spot.y - within.y - 1;
    const int below = within.y + within.height - spot.y - spot.height - 1;
    const int height = std::max({3, above, below});
    return {{within.x, above >= below ? within.y : within.y + within.height - height, within.width, height},
            above < below};
}

/// The best first. It keeps clear of the player too, unless that would leave it no room.
std::vector<CardRoom> rooms_for_card(const screen::Canvas& canvas, const PlayScreen& screen, Point tile,
                                     bool may_spread) {
    constexpr int fewest_rows = 6;
    const Layout& layout = screen.layout();
    const Rect alone = screen.viewport().cells_of(tile);
    const Rect both = canvas.keep_clear.value_or(alone);
    const CardRoom usual = room_clear_of(both, layout.map, widest_card, 2);
    std::vector rooms{usual.area.height >= fewest_rows ? usual
                                                       : room_clear_of(alone, layout.map, widest_card, 2)};
    if (may_spread && layout.sidebar.height > 0) {
        const Rect all{0, 0, canvas.bounds().width, layout.log.y + layout.log.height};
        rooms.push_back(room_clear_of(both, all, widest_spread_card, 1));
        rooms.push_back(room_clear_of(alone, all, widest_spread_card, 1));
    }
    return rooms;
}

}  // namespace

Rect draw_card(screen::Canvas& canvas, const PlayScreen& screen, Point tile, const Examined& examined,
               bool may_spread) {
    const bool has_portrait =
        canvas.shows_figures() && examined.portrait.has_figure() && !examined.paragraphs.empty();
    const int portrait_rows = has_portrait ? page_portrait_rows : 0;
    const auto lines_in = [&](const CardRoom& room) {
        return wrap_beside(examined.paragraphs, room.area.width - 4, portrait_rows);
    };
    const auto rows_cut = [&](const CardRoom& room) {
        return std::max(static_cast<int>(lines_in(room).size()) + 2 - room.area.height, 0);
    };
    const CardRoom room = std::ranges::min(rooms_for_card(canvas, screen, tile, may_spread), {}, rows_cut);
    std::vector<screen::Text> lines = lines_in(room);
    if (rows_cut(room) > 0 && !has_portrait) {
        std::erase_if(lines, [](const screen::Text& line) { return screen::width_of(line) == 0; });
    }

    const int needed = static_cast<int>(lines.size()) + 2;
    Rect box = room.area;
    box.height = std::max(3, std::min(needed, box.height));
    box.y += room.is_low ? room.area.height - box.height : 0;
    const Rect inside = draw_panel(canvas, box, examined.title);
    for (int row = 0; row < std::min(inside.height, needed - 2); ++row) {
        canvas.write({inside.x, inside.y + row}, inside.width, lines[static_cast<std::size_t>(row)]);
    }
    if (has_portrait) {
        examined.portrait.draw(canvas, {inside.x, inside.y}, std::min(portrait_rows, inside.height));
    }
    if (box.height < needed) {
        canvas.write_right({inside.x, box.y + box.height - 1}, inside.width, {{" more… ", palette::faint}});
    }
    return box;
}

}  // namespace wickdelve::ui
