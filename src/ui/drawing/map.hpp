// Draws the map in cells of text: lit tiles, what stands on them, announced attacks, and the player's own
// markings.
#pragma once

#include "forecast/danger.hpp"
#include "screen/canvas.hpp"
#include "ui/drawing/animation.hpp"
#include "ui/drawing/layout.hpp"

namespace wickdelve {
struct MonsterView;
struct View;
}  // namespace wickdelve

namespace wickdelve::ui {

struct Highlights {
    std::vector<Point> path;
    std::vector<Point> area;
    std::optional<Point> cursor;
    Aftermath aftermath;            ///< of what is being aimed: who is hurt, who ends where, and what catches
    std::vector<Danger> red_cells;  ///< filled in by `PlayScreen::draw`
    std::optional<Point> hovered;   ///< by the mouse
};

struct MapStyle {
    bool is_terminal = false;
    bool is_high_contrast = false;
    int flicker = 0;
    std::vector<Spark> sparks;
};

/// The small sign of its state of mind, if that has one.
screen::Phrase badge_of(const MonsterView& monster);

void paint_map(screen::Canvas& canvas, const Viewport& viewport, const View& view, const MapStyle& style,
               const Highlights& highlights = {});

}  // namespace wickdelve::ui
