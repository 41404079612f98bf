// The town as a picture: a house for each deed, on a hill in the snow.
#pragma once

#include "ui/menus/town/sketch.hpp"

namespace wickdelve::ui {

struct House {
    float light = 0;       ///< in its window, from 0 to 1
    bool is_home = false;  ///< somebody stands at its door
};

struct Skyline {
    std::vector<House> houses;
    int pointed_at = -1;
    float thaw = 0;  ///< from a winter's night, at 0, to a warm dawn
};

/// The walls of each house, in a picture of this many cells.
std::vector<Oblong> house_fronts(std::size_t count, Point cells);

/// Across the top `rows` rows of the scene.
void draw_skyline(Sketch& sketch, const Skyline& skyline, int rows);

}  // namespace wickdelve::ui
