// How one tile of terrain looks: warm in the light, grey in the dark, cold in memory.
#pragma once

#include "content/model/terrain.hpp"
#include "ui/drawing/map.hpp"

namespace wickdelve::ui {

/// What shows of a tile's three layers, where there is room for only one glyph.
struct Surface {
    const Terrain* terrain = nullptr;
    screen::Rgb fg;
    std::optional<screen::Rgb> bg;
};

Surface surface_of(const View& view, Point at);

/// Whether it must be readable in any light.
bool is_important(const Terrain& terrain);

/// From 0 to 1, and fixed for a cell and a frame.
float grain(Point at, int frame);

screen::Rgb region_hue(const View& view);

/// The least rectangle that holds what the player knows of the floor.
Rect known_bounds(const View& view);

/// Blank where the cell is unknown or void.
screen::Cell shade_tile(const View& view, Point at, const MapStyle& style);

/// A colour as it is remembered.
screen::Rgb cooled(screen::Rgb color);

}  // namespace wickdelve::ui
