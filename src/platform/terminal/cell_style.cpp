#include "platform/terminal/cell_style.hpp"

#include <algorithm>

#include "screen/color.hpp"

namespace wickdelve::platform {
namespace {

using screen::Rgb;

constexpr int ansi_black = 0;
constexpr int ansi_blue = 4;
constexpr int ansi_white = 7;
constexpr int ansi_bright = 8;

/// By a colour's strongest channel.
constexpr int darkest_background = 96;
constexpr int darkest_bright = 200;

int strength_of(Rgb color) {
    return std::max({color.r, color.g, color.b});
}

/// All that must be read is drawn with more contrast than this, so the rest is scenery, mostly remembered.
bool is_faint(const screen::Cell& cell) {
    return cell.glyph != U' ' && screen::contrast(cell.fg, cell.bg) < screen::readable_contrast;
}

/// The hue alone, as one of the eight colours whose bits are red, green and blue. Greys are white.
int ansi_hue_of(Rgb color) {
    const int most = strength_of(color);
    const int least = std::min({color.r, color.g, color.b});
    if ((most - least) * 3 <= most) {
        return ansi_white;
    }
    const auto bit = [&](int channel, int value) {
        return (channel - least) * 5 > (most - least) * 2 ? value : 0;
    };
    return bit(color.r, 1) | bit(color.g, 2) | bit(color.b, 4);
}

/// Lighting cannot survive in so few colours, so only a background that is strong or means something stays.
CellStyle ansi_ink(const screen::Cell& cell, bool has_bright) {
    const bool has_background = cell.stands_out || strength_of(cell.bg) >= darkest_background;
    if (has_background) {
        const int bg = ansi_hue_of(cell.bg);
        const bool is_light = (bg & 2) != 0;  // the eye is keenest for green
        return {.fg = is_light ? ansi_black : ansi_white, .bg = bg, .bold = cell.bold && !is_light};
    }
    const int hue = ansi_hue_of(cell.fg);
    if (is_faint(cell) && (hue == ansi_white || hue == ansi_blue)) {
        return has_bright ? CellStyle{.fg = ansi_bright + ansi_black}
                          : CellStyle{.fg = ansi_white, .dim = true};
    }
    // Plain blue is too dark to read on black.
    if (!has_bright) {
        return {.fg = hue, .bold = cell.bold || hue == ansi_blue};
    }
    const bool is_bright = strength_of(cell.fg) >= darkest_bright || hue == ansi_blue;
    return {.fg = is_bright ? ansi_bright + hue : hue, .bold = cell.bold};
}

/// The lowest numbers stand for the terminal's own palette, so the near-blacks among them get a trace of
/// green.
int direct_number_of(Rgb color) {
    constexpr int first_direct = 0x100;
    const int number = (color.r << 16) | (color.g << 8) | color.b;
    return number < first_direct ? number + first_direct : number;
}

}  // namespace

CellStyle ink_for(const screen::Cell& cell, ColorDepth depth) {
    switch (depth) {
    case ColorDepth::direct:
        return {.fg = direct_number_of(cell.fg), .bg = direct_number_of(cell.bg), .bold = cell.bold};
    case ColorDepth::indexed:
        return {.fg = screen::foreground_of_256(cell.fg, cell.bg),
                .bg = screen::nearest_of_256(cell.bg),
                .bold = cell.bold};
    case ColorDepth::sixteen:
    case ColorDepth::eight:
        return ansi_ink(cell, depth == ColorDepth::sixteen);
    case ColorDepth::none:
        break;
    }
    return {.bold = cell.bold, .dim = !cell.stands_out && is_faint(cell), .reverse = cell.stands_out};
}

}  // namespace wickdelve::platform
