// Where the parts of the play screen go, and which part of the map shows.
#pragma once

#include <optional>

#include <wickdelve/grid/point.hpp>

#include "screen/shape.hpp"

namespace wickdelve::ui {

struct Device;

/// A part that is left out has no height.
struct Layout {
    Rect map;
    Rect sidebar;
    Rect strip;  ///< the sidebar, folded
    Rect status;
    Rect log;
    Rect hints;
    int tile_width = 2;
};

Layout lay_out(const Device& device, bool is_roaming);

struct Viewport {
    Rect tiles;    ///< the cells of the map that show
    Point corner;  ///< where on the screen the first of them is
    int tile_width = 2;

    /// In place of those two, where the map is a picture whose tiles do not line up with the cells.
    struct Scale {
        Rect area;
        screen::Spot origin;  ///< the top left of the map's first tile
        float tile_width = 2;
    };
    std::optional<Scale> scale;

    /// The cell that holds a tile's glyph, or the middle of its picture.
    [[nodiscard]] Point on_screen(Point tile) const;

    /// Every cell that the tile touches.
    [[nodiscard]] Rect cells_of(Point tile) const;

    /// From cells to tiles, with fractions. A whole number is the middle of a tile. None outside the map's
    /// area.
    [[nodiscard]] std::optional<screen::Spot> on_map(screen::Spot on_screen) const;
    [[nodiscard]] std::optional<Point> tile_at(Point screen_cell) const;
};

/// Keeps `centre` in the middle of `area` but stops at the map's edges. A small map is centred.
Viewport fit_viewport(Rect area, int tile_width, Point map_size, Point centre);

/// Keeps `centre` in the middle wherever it is, for a map whose edges the player does not know.
Viewport centre_viewport(Rect area, int tile_width, Point centre);

Point nearest_tile(screen::Spot on_map);

}  // namespace wickdelve::ui
