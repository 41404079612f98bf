// Draws on a Screen. Nothing lands outside it, no wide glyph is left cut in half, and all text is readable.
#pragma once

#include <string>
#include <vector>

#include "screen/color.hpp"
#include "screen/text.hpp"

namespace wickdelve::screen {

/// A part of the screen where a click or a tap presses a button.
struct Hotspot {
    Rect area;
    std::string button;
};

class Canvas {
public:
    explicit Canvas(Screen& screen, float least_contrast = readable_contrast)
        : screen_{screen}, least_contrast_{least_contrast} {}

    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] float least_contrast() const { return least_contrast_; }
    [[nodiscard]] Rgb background_at(Point at) const {
        return screen_.contains(at) ? screen_[at].bg : background;
    }

    /// Exactly as given. A `tile` or `wide` cell also covers the next one.
    void put(Point at, Cell cell);

    void fill(Rect area, Rgb bg, bool stands_out = false);

    /// Fades what is there towards the background: 1 leaves nothing of it.
    void dim(Rect area, float share);

    /// One line, clipped to `width`, on the background that is there. Each returns the cells that it took.
    int write(Point at, int width, const Text& text);
    int write_centred(Point at, int width, const Text& text);
    int write_right(Point at, int width, const Text& text);

    /// Returns the rows that it took.
    int write_wrapped(Rect area, const Text& text);

    /// The latest is on top.
    std::vector<Hotspot> hotspots;

private:
    void part_from_neighbour(Point at);

    Screen& screen_;
    float least_contrast_;
};

}  // namespace wickdelve::screen
