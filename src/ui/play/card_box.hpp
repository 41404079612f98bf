// The box that tells of a tile, and where on the screen it goes.
#pragma once

#include "ui/drawing/play_screen.hpp"
#include "ui/words/examine.hpp"

namespace wickdelve::ui {

/// Over the map, clear of the tile. One that `may_spread` covers the sidebar and the log sooner than be cut
/// short. Returns where it is.
Rect draw_card(screen::Canvas& canvas, const PlayScreen& screen, Point tile, const Examined& examined,
               bool may_spread = false);

}  // namespace wickdelve::ui
