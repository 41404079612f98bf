// Health and oil over a whole run, floor by floor.
#pragma once

#include "ui/menus/report/report.hpp"

namespace wickdelve::ui {

/// Each of the two charts is `chart_rows` high. Returns the rows that it took in all.
int draw_graph(screen::Canvas& canvas, Point corner, int width, int chart_rows, const Report& report);

}  // namespace wickdelve::ui
