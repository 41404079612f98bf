// Hands a screen to ncurses, which sends the terminal only what has changed.
#pragma once

#include <map>
#include <utility>

#include "platform/terminal/cell_style.hpp"

namespace wickdelve::platform {

/// Needs an open `RawTerminal`.
class Painter {
public:
    Painter();

    void paint(const screen::Screen& screen);

private:
    /// False if the colour pairs ran out.
    bool paint_changes(const screen::Screen& screen);
    bool put(Point at, const screen::Cell& cell);

    ColorDepth depth_;
    std::map<std::pair<int, int>, int> pairs_;  ///< by foreground and background
    screen::Screen painted_;
};

}  // namespace wickdelve::platform
