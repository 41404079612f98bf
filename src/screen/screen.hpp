// What every platform shows: a grid of cells, each a glyph in two colours.
//
// This layer knows nothing of the game. The interface draws on a `Screen` through a `Canvas` (canvas.hpp),
// and a platform copies the cells that have changed to a window, a terminal or a page. Input comes back as
// the types of input.hpp, and words.hpp carries the same picture as text for a screen reader.
#pragma once

#include <cstdint>

#include <wickdelve/grid/grid.hpp>

namespace wickdelve::screen {

struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

inline constexpr Rgb background{12, 12, 16};

/// How a glyph sits in its cell. The cell after a `tile` or a `wide` one is always `covered`.
enum class Span : std::uint8_t {
    single,
    tile,     ///< a narrow glyph on a square map tile: centred over two cells where the platform can
    wide,     ///< a glyph that is itself two cells wide, as in CJK
    covered,  ///< only its background is drawn
};

struct Cell {
    char32_t glyph = U' ';  ///< never a control or combining character
    Rgb fg;
    Rgb bg = background;
    Span span = Span::single;
    bool bold = false;
    bool stands_out = false;     ///< its background means something: reverse video where there is no colour
    bool shows_artwork = false;  ///< the `Artwork` is drawn here, in place of the glyph and its background

    [[nodiscard]] constexpr bool covers_next() const { return span == Span::tile || span == Span::wide; }

    friend constexpr bool operator==(const Cell&, const Cell&) = default;
};

using Screen = Grid<Cell>;

}  // namespace wickdelve::screen
