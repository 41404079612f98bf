// Draws on a Screen. Nothing lands outside it, no wide glyph is left cut in half, and all text is readable.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "screen/color.hpp"
#include "screen/shape.hpp"
#include "screen/text.hpp"

namespace wickdelve::screen {

struct Artwork;

/// A part of the screen where a click or a tap presses a button.
struct Hotspot {
    Rect area;
    std::string button;
};

class Canvas {
public:
    explicit Canvas(Screen& screen, float least_contrast = readable_contrast, Artwork* artwork = nullptr)
        : screen_{screen}, least_contrast_{least_contrast}, artwork_{artwork} {}

    /// Null where there are only cells, as in a terminal.
    [[nodiscard]] Artwork* artwork() const { return artwork_; }

    /// Whether `put_icon` draws a shape's figure, so that a large box is worth its room.
    [[nodiscard]] bool shows_figures() const;

    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] float least_contrast() const { return least_contrast_; }
    [[nodiscard]] Rgb background_at(Point at) const {
        return screen_.contains(at) ? screen_[at].bg : background;
    }

    /// Exactly as given. A `tile` or `wide` cell also covers the next one.
    void put(Point at, Cell cell);

    void fill(Rect area, Rgb bg, bool stands_out = false);

    /// The shape, as large as fits, on the background that is there. A box is square when it has twice as
    /// many columns as rows. With no artwork, the shape's glyph is written in the middle of the box.
    void put_icon(Rect box, const Shape& shape, Rgb color);

    /// How many of an illustration's dots cross a cell. Twice as many go down it.
    [[nodiscard]] int dots_per_column() const { return artwork_ != nullptr ? 3 : 1; }

    /// With no artwork, each cell shows two dots as a half block.
    void put_illustration(Rect box, Grid<Rgb> dots);

    /// Lets the artwork show through these cells, until something else is put in them.
    void uncover_artwork(Rect area);

    /// Fades what is there towards the background: 1 leaves nothing of it.
    void dim(Rect area, float share);

    /// One line, clipped to `width`, on the background that is there. Each returns the cells that it took.
    int write(Point at, int width, const Text& text);
    int write_centred(Point at, int width, const Text& text);
    int write_right(Point at, int width, const Text& text);

    /// Returns the rows that it took.
    int write_wrapped(Rect area, const Text& text);

    /// While it is set, no cell outside it changes.
    std::optional<Rect> window;

    /// The latest is on top.
    std::vector<Hotspot> hotspots;

    /// The cells that a question should not cover: the player, and what is being asked about.
    std::optional<Rect> keep_clear;

    /// Something that was drawn is moving, and wants drawing again in this many milliseconds.
    std::optional<int> redraw_in;

private:
    void part_from_neighbour(Point at);

    Screen& screen_;
    float least_contrast_;
    Artwork* artwork_;
};

}  // namespace wickdelve::screen
