// Draws an illustration at whatever fineness the platform has. A unit is a cell's width, or half its height:
// one dot in a terminal, and several where there are pixels. What is much thinner than a dot is left out.
#pragma once

#include "screen/canvas.hpp"

namespace wickdelve::ui {

/// In units.
struct Oblong {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

class Sketch {
public:
    /// For a box of cells. Its top edge is `top` units down the scene.
    Sketch(const screen::Canvas& canvas, Rect box, float top = 0);

    [[nodiscard]] float width() const { return static_cast<float>(box_.width); }
    [[nodiscard]] float top() const { return static_cast<float>(first_row_) / scale_; }
    [[nodiscard]] float bottom() const { return top() + static_cast<float>(2 * box_.height); }

    /// The side of one dot.
    [[nodiscard]] float dot() const { return 1 / scale_; }
    [[nodiscard]] bool is_fine() const { return scale_ > 1; }

    void fill(Oblong oblong, screen::Rgb color, float opacity = 1);

    /// Adds light, which fades to nothing at `radius`.
    void glow(screen::Spot at, float radius, screen::Rgb color, float strength);

    void put_on(screen::Canvas& canvas) &&;

private:
    [[nodiscard]] Rect dots_in(Oblong oblong) const;

    Rect box_;
    float scale_;
    int first_row_;
    Grid<screen::Rgb> dots_;
};

}  // namespace wickdelve::ui
