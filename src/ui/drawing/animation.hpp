// Bolts, blasts, wounds and the flame's flicker. It is only painted over a game that has already moved on, so
// it never delays input, and it ends.
#pragma once

#include <optional>

#include "screen/input.hpp"
#include "screen/screen.hpp"
#include "ui/drawing/scenery/motion.hpp"
#include "view/event.hpp"

namespace wickdelve::ui {

/// One cell, lit up for a while.
struct Spark {
    Point at;
    char32_t glyph = 0;  ///< with none, the cell keeps its own
    screen::Rgb color;
    float glow = 0;  ///< how much of the colour the background takes
    screen::Time starts = 0;
    screen::Time ends = 0;
};

class Animation {
public:
    /// In place of whatever was playing.
    void start(const Events& events, screen::Time now, bool flickers);
    void skip();

    /// When its next frame is due; none once its last has been drawn.
    [[nodiscard]] std::optional<screen::Time> wake_at(screen::Time now) const;

    /// Those alight now, faded by their age.
    [[nodiscard]] std::vector<Spark> sparks(screen::Time now) const;

    /// A number for each frame of the flicker, and 0 at rest.
    [[nodiscard]] int flicker(screen::Time now) const;

    /// Where the map is a picture, this plays in place of the sparks.
    Motion motion;

private:
    std::vector<Spark> sparks_;
    screen::Time sparks_end_ = 0;
    screen::Time flicker_ends_ = 0;
};

}  // namespace wickdelve::ui
