// A screen as pixels. It remembers what it last painted, and paints only the cells that have changed.
#pragma once

#include <vector>

#include "platform/window/paint/glyphs.hpp"
#include "screen/screen.hpp"

namespace wickdelve::platform {

class Picture {
public:
    /// Both sizes are in pixels. The picture is then blank.
    void resize(Point size, Point cell_size);

    /// Gives the areas that changed, at most one for each row. Cells that do not fit are left out.
    std::vector<Rect> paint(const screen::Screen& screen);

    [[nodiscard]] Point size() const { return {pixels_.width(), pixels_.height()}; }

    /// As many whole cells as fit. They are centred in what is left over.
    [[nodiscard]] Point grid_size() const { return {painted_.width(), painted_.height()}; }
    [[nodiscard]] Rect area_of(Point cell) const;

    /// 0xRRGGBB each.
    [[nodiscard]] Grid<std::uint32_t>& pixels() { return pixels_; }

private:
    void fill(Rect area, screen::Rgb color);
    void stamp(Point corner, const Mask& mask, screen::Rgb color);

    Point cell_size_{1, 1};
    Glyphs glyphs_;
    Grid<std::uint32_t> pixels_;
    screen::Screen painted_;
};

}  // namespace wickdelve::platform
