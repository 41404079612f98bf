// A screen as pixels. It remembers what it last painted, and paints only the cells that have changed.
#pragma once

#include <vector>

#include "paint/painter.hpp"
#include "platform/window/paint/glyphs.hpp"
#include "screen/screen.hpp"

namespace wickdelve::platform {

class Picture {
public:
    /// Both sizes are in pixels. The picture is then blank.
    void resize(Point size, Point cell_size);

    /// Gives the areas that changed, at most one for each row. Cells that do not fit are left out.
    std::vector<Rect> paint(const screen::Screen& screen);

    /// Paints the cells that show artwork: all of them if there is new `artwork`, and else any that are new.
    /// It follows each `paint`.
    std::vector<Rect> paint_artwork(const screen::Artwork* artwork);

    /// A cell's width in the artwork. On a very large display it has fewer pixels than the text.
    [[nodiscard]] int artwork_cell_pixels() const;

    [[nodiscard]] Point size() const { return {pixels_.width(), pixels_.height()}; }

    /// As many whole cells as fit. They are centred in what is left over.
    [[nodiscard]] Point grid_size() const { return {painted_.width(), painted_.height()}; }
    [[nodiscard]] Rect area_of(Point cell) const;

    /// 0xRRGGBB each.
    [[nodiscard]] Grid<std::uint32_t>& pixels() { return pixels_; }

private:
    void fill(Rect area, screen::Rgb color);
    void stamp(Point corner, const Mask& mask, screen::Rgb color);

    void copy_artwork(Rect cells);

    Point cell_size_{1, 1};
    Glyphs glyphs_;
    Grid<std::uint32_t> pixels_;
    screen::Screen painted_;
    paint::Painter painter_{[this](char32_t glyph, int side) { return glyphs_.square(glyph, side); }};
    const paint::Bitmap* artwork_ = nullptr;  ///< the painter's
    bool has_uncovered_artwork_ = false;
};

}  // namespace wickdelve::platform
