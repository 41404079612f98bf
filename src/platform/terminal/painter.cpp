#include "platform/terminal/painter.hpp"

#include <array>
#include <climits>
#include <cwchar>

#include "platform/native/environment.hpp"
#include "platform/terminal/ascii.hpp"
#include "platform/terminal/ncurses.hpp"

namespace wickdelve::platform {
namespace {

/// Moving light keeps making new pairs, and each costs memory until all are thrown away.
constexpr int most_pairs = 8192;

ColorDepth start_colors() {
    if (!variable("NO_COLOR").empty() || !has_colors() || start_color() == ERR || COLORS < 8) {
        return ColorDepth::none;
    }
    if (COLORS >= 1 << 24) {
        return ColorDepth::direct;
    }
    if (COLORS >= 256) {
        return ColorDepth::indexed;
    }
    return COLORS >= 16 ? ColorDepth::sixteen : ColorDepth::eight;
}

bool can_encode(wchar_t glyph) {
    std::array<char, MB_LEN_MAX> bytes{};
    std::mbstate_t state{};
    return std::wcrtomb(bytes.data(), glyph, &state) != static_cast<std::size_t>(-1);
}

/// A glyph that the terminal lacks, or measures otherwise than we do, would push the rest of its row aside.
wchar_t fitting_glyph(const screen::Cell& cell) {
    const auto glyph = static_cast<wchar_t>(cell.span == screen::Span::covered ? U' ' : cell.glyph);
    if (!can_encode(glyph)) {
        return ascii_for(cell.glyph);
    }
    if (::wcwidth(glyph) == (cell.span == screen::Span::wide ? 2 : 1)) {
        return glyph;
    }
    return can_encode(L'□') ? L'□' : L'?';
}

}  // namespace

Painter::Painter() : depth_(start_colors()) {}

void Painter::paint(const screen::Screen& screen) {
    if (!paint_changes(screen)) {
        reset_color_pairs();
        pairs_.clear();
        painted_ = {};
        paint_changes(screen);
    }
    painted_ = screen;
    wrefresh(stdscr);
}

bool Painter::paint_changes(const screen::Screen& screen) {
    const bool is_fresh = painted_.bounds() != screen.bounds();
    bool had_pairs = true;
    screen.bounds().for_each([&](Point at) {
        const screen::Cell& cell = screen[at];
        if (cell.span == screen::Span::covered) {
            return;
        }
        // A glyph and the cell that it covers go together: ncurses blanks both if either is overwritten.
        const Point next = at + east;
        const bool covers = cell.covers_next() && screen.contains(next);
        if (is_fresh || cell != painted_[at] || (covers && screen[next] != painted_[next])) {
            had_pairs &= put(at, cell);
            if (covers && ::wcwidth(fitting_glyph(cell)) == 1) {
                had_pairs &= put(next, screen[next]);
            }
        }
    });
    return had_pairs;
}

bool Painter::put(Point at, const screen::Cell& cell) {
    const CellStyle ink = ink_for(cell, depth_);
    int pair = 0;
    if (depth_ != ColorDepth::none) {
        const int unused = static_cast<int>(pairs_.size()) + 1;
        if (const auto found = pairs_.find({ink.fg, ink.bg}); found != pairs_.end()) {
            pair = found->second;
        } else if (unused < std::min(COLOR_PAIRS, most_pairs) &&
                   init_extended_pair(unused, ink.fg, ink.bg) == OK) {
            pair = pairs_[{ink.fg, ink.bg}] = unused;
        }
    }
    const attr_t attributes = (ink.bold ? A_BOLD : 0) | (ink.dim ? A_DIM : 0) | (ink.reverse ? A_REVERSE : 0);
    const std::array glyph{fitting_glyph(cell), L'\0'};
    cchar_t drawn{};
    setcchar(&drawn, glyph.data(), attributes, 0, &pair);
    mvwadd_wch(stdscr, at.y, at.x, &drawn);
    return pair != 0 || depth_ == ColorDepth::none;
}

}  // namespace wickdelve::platform
