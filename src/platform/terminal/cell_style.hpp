// Fits a cell's colours to what a terminal has, keeping the glyph as readable as it was.
#pragma once

#include "screen/screen.hpp"

namespace wickdelve::platform {

enum class ColorDepth : std::uint8_t { none, eight, sixteen, indexed, direct };

/// Colours are the terminal's own numbers.
struct CellStyle {
    int fg = 0;
    int bg = 0;
    bool bold = false;
    bool dim = false;
    bool reverse = false;

    friend bool operator==(const CellStyle&, const CellStyle&) = default;
};

CellStyle ink_for(const screen::Cell& cell, ColorDepth depth);

}  // namespace wickdelve::platform
