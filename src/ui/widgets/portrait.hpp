// A thing's figure among text: beside a line, or beside the first lines of a page about it.
#pragma once

#include <span>

#include "screen/canvas.hpp"

namespace wickdelve::ui {

struct Portrait {
    screen::Shape shape;
    screen::Rgb color;

    [[nodiscard]] bool has_figure() const { return shape.figure != nullptr; }

    /// In a square of `rows` rows, which is twice as many columns.
    void draw(screen::Canvas& canvas, Point corner, int rows) const {
        canvas.put_icon({corner.x, corner.y, 2 * rows, rows}, shape, color);
    }
};

/// The columns that a portrait takes, with the gap after it.
constexpr int width_with_gap(int portrait_rows) {
    return portrait_rows > 0 ? (2 * portrait_rows) + 1 : 0;
}

/// The size of the portrait on a page about one thing.
inline constexpr int page_portrait_rows = 3;

/// Paragraphs that begin beside a portrait of `portrait_rows` start with spaces, to leave it room. There are
/// at least that many lines.
std::vector<screen::Text> wrap_beside(std::span<const screen::Text> paragraphs, int width, int portrait_rows);

}  // namespace wickdelve::ui
