// The pieces that pages are drawn from: panels, headings, bars and lines of key hints.
#pragma once

#include <span>

#include "screen/canvas.hpp"
#include "ui/input/action.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {

class Ui;

/// In the middle of `within`, and no larger than it.
Rect centred(Rect within, int width, int height);

/// In the middle of the screen or, if that would cover what the canvas keeps clear, as near as need not.
Rect placed_clear(const screen::Canvas& canvas, int width, int height);

/// A bordered box. Returns the room inside: one row and two columns less on each side.
Rect draw_panel(screen::Canvas& canvas, Rect area, const std::string& title,
                screen::Rgb border = palette::rule);

/// "Boons ─────"
void draw_heading(screen::Canvas& canvas, Point at, int width, const std::string& title);

struct Bar {
    std::string label;
    std::string value;
    int amount = 0;
    int most = 1;
    screen::Rgb color;
};

void draw_bar(screen::Canvas& canvas, Point at, int width, const Bar& bar);

/// `total` rows, more than the track has, are shown from row `scroll` on.
void draw_scroll_bar(screen::Canvas& canvas, Rect track, int scroll, int total);

struct KeyHint {
    std::string key;
    std::string label;
    std::string button;  ///< what a click on it presses
};

KeyHint hint_for(const Ui& ui, Action action, std::string label);

/// "F lantern   T throw". Where not all fit, those just before the last are left out.
void draw_key_hints(screen::Canvas& canvas, Point at, int width, std::span<const KeyHint> hints);

}  // namespace wickdelve::ui
