#include "ui/drawing/layout.hpp"

#include <cmath>

#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

constexpr int columns_for_a_sidebar = 68;
constexpr int columns_for_a_wide_sidebar = 110;
constexpr int wide_sidebar = 30;
constexpr int narrow_sidebar = 26;

/// In a terminal, square tiles are worth half of the view only if this many still fit across.
constexpr int least_square_tiles = 40;

Rect take_bottom(Rect& area, int rows) {
    area.height -= rows;
    return {area.x, area.y + area.height, area.width, rows};
}

/// Along one axis: the first tile that shows, and how many do.
std::pair<int, int> visible_span(int room, int size, int centre) {
    const int count = std::clamp(room, 0, size);
    return {std::clamp(centre - (count / 2), 0, size - count), count};
}

}  // namespace

Layout lay_out(const Device& device, bool is_roaming) {
    Layout layout;
    Rect rest{0, 0, device.columns, device.rows};
    const bool is_wide = device.columns >= columns_for_a_wide_sidebar;
    const bool is_folded = device.columns < columns_for_a_sidebar;
    // A touch screen has real buttons in place of the hints. A narrow one gives them its whole width.
    const int hint_rows = device.is_touch ? 0 : 1;
    if (!is_wide) {
        layout.hints = take_bottom(rest, hint_rows);
    }
    if (!is_roaming && is_folded) {
        const int rows = std::max(device.rows >= 30 ? 4 : 3, device.rows_for_a_finger());
        layout.strip = {0, 0, rest.width, rows};
        rest = {0, rows, rest.width, rest.height - rows};
    } else if (!is_roaming) {
        const int width = is_wide ? wide_sidebar : narrow_sidebar;
        rest.width -= width;
        layout.sidebar = {rest.width, 0, width, rest.height};
    }
    if (is_wide) {
        layout.hints = take_bottom(rest, hint_rows);
    }
    layout.log = take_bottom(
        rest, is_roaming ? 1 : std::max(std::clamp(device.rows / 8, 1, 5), device.rows_for_a_finger() - 1));
    layout.status = take_bottom(rest, 1);
    layout.map = rest;
    layout.tile_width = device.is_terminal && rest.width < 2 * least_square_tiles + 2 ? 1 : 2;
    return layout;
}

Point Viewport::on_screen(Point tile) const {
    const Rect cells = cells_of(tile);
    return scale ? cells.centre() : Point{cells.x, cells.y};
}

Rect Viewport::cells_of(Point tile) const {
    if (!scale) {
        return {corner.x + ((tile.x - tiles.x) * tile_width), corner.y + tile.y - tiles.y, tile_width, 1};
    }
    const float left = scale->origin.x + (static_cast<float>(tile.x) * scale->tile_width);
    const float top = scale->origin.y + (static_cast<float>(tile.y) * scale->tile_width / 2);
    const Point first{static_cast<int>(std::floor(left)), static_cast<int>(std::floor(top))};
    return {first.x, first.y, static_cast<int>(std::ceil(left + scale->tile_width)) - first.x,
            static_cast<int>(std::ceil(top + (scale->tile_width / 2))) - first.y};
}

std::optional<screen::Spot> Viewport::on_map(screen::Spot on_screen) const {
    const Rect first = cells_of({});
    const Scale used = scale.value_or(Scale{{corner.x, corner.y, tiles.width * tile_width, tiles.height},
                                            {static_cast<float>(first.x), static_cast<float>(first.y)},
                                            static_cast<float>(tile_width)});
    if (!used.area.contains(
            {static_cast<int>(std::floor(on_screen.x)), static_cast<int>(std::floor(on_screen.y))})) {
        return {};
    }
    const screen::Spot offset = on_screen - used.origin;
    return screen::Spot{(offset.x / used.tile_width) - 0.5F,
                        (scale ? 2 * offset.y / used.tile_width : offset.y) - 0.5F};
}

std::optional<Point> Viewport::tile_at(Point screen_cell) const {
    return on_map({static_cast<float>(screen_cell.x) + 0.5F, static_cast<float>(screen_cell.y) + 0.5F})
        .transform(nearest_tile);
}

Point nearest_tile(screen::Spot on_map) {
    return {static_cast<int>(std::floor(on_map.x + 0.5F)), static_cast<int>(std::floor(on_map.y + 0.5F))};
}

Viewport centre_viewport(Rect area, int tile_width, Point centre) {
    const int width = area.width / tile_width;
    return {.tiles = {centre.x - (width / 2), centre.y - (area.height / 2), width, area.height},
            .corner = {area.x, area.y},
            .tile_width = tile_width};
}

Viewport fit_viewport(Rect area, int tile_width, Point map_size, Point centre) {
    const auto [x, width] = visible_span(area.width / tile_width, map_size.x, centre.x);
    const auto [y, height] = visible_span(area.height, map_size.y, centre.y);
    return {
        .tiles = {x, y, width, height},
        .corner = {area.x + ((area.width - (width * tile_width)) / 2), area.y + ((area.height - height) / 2)},
        .tile_width = tile_width};
}

}  // namespace wickdelve::ui
