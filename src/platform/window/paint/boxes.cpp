#include "platform/window/paint/boxes.hpp"

#include <array>
#include <string_view>

namespace wickdelve::platform {
namespace {

constexpr std::uint8_t solid = 255;

/// The glyphs that have a line from the centre to one edge, by that line's style.
struct Arm {
    Point toward;
    std::u32string_view light;
    std::u32string_view heavy;
    std::u32string_view twin;
};

constexpr std::array arms{
    Arm{west, U"─┐┘┤┬┴┼╴╮╯╖╜╢╥╨╫", U"━┓┛┫┳┻╋╸", U"═╗╝╣╦╩╬╕╛╡╤╧╪"},
    Arm{east, U"─┌└├┬┴┼╶╭╰╓╙╟╥╨╫", U"━┏┗┣┳┻╋╺", U"═╔╚╠╦╩╬╒╘╞╤╧╪"},
    Arm{north, U"│└┘├┤┴┼╵╰╯╘╛╞╡╧╪", U"┃┗┛┣┫┻╋╹", U"║╚╝╠╣╩╬╙╜╟╢╨╫"},
    Arm{south, U"│┌┐├┤┬┼╷╭╮╒╕╞╡╤╪", U"┃┏┓┣┫┳╋╻", U"║╔╗╠╣╦╬╓╖╟╢╥╫"},
};

void cover(Mask& mask, Rect area, std::uint8_t coverage) {
    area.for_each([&](Point at) {
        if (mask.contains(at)) {
            mask[at] = coverage;
        }
    });
}

int stroke_of(const Mask& mask) {
    constexpr int height_per_stroke = 20;
    return std::max((mask.height() + (height_per_stroke / 3)) / height_per_stroke, 1);
}

/// A square of this side at the centre, drawn out to one edge.
Rect arm_area(const Mask& mask, Point toward, int side) {
    const int stroke = stroke_of(mask);
    const int spread = (side - stroke) / 2;
    const Point first{((mask.width() - stroke) / 2) - spread, ((mask.height() - stroke) / 2) - spread};
    const Point from{toward == west ? 0 : first.x, toward == north ? 0 : first.y};
    const Point to{toward == east ? mask.width() : first.x + side,
                   toward == south ? mask.height() : first.y + side};
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

bool draw_lines(Mask& mask, char32_t glyph) {
    const int stroke = stroke_of(mask);
    bool has_drawn = false;
    const auto draw = [&](std::u32string_view Arm::* style, int side, std::uint8_t coverage) {
        for (const Arm& arm : arms) {
            if ((arm.*style).contains(glyph)) {
                cover(mask, arm_area(mask, arm.toward, side), coverage);
                has_drawn = true;
            }
        }
    };
    // Twin lines are a broad one with its middle cut out, which gives every junction its corners.
    draw(&Arm::twin, 3 * stroke, solid);
    draw(&Arm::twin, stroke, 0);
    draw(&Arm::heavy, 2 * stroke, solid);
    draw(&Arm::light, stroke, solid);
    return has_drawn;
}

/// Blocks are measured in eighths of the cell.
void cover_eighths(Mask& mask, Rect eighths, std::uint8_t coverage = solid) {
    const auto across = [&](int n) { return ((mask.width() * n) + 4) / 8; };
    const auto down = [&](int n) { return ((mask.height() * n) + 4) / 8; };
    const Point from{across(eighths.x), down(eighths.y)};
    cover(mask,
          {from.x, from.y, across(eighths.x + eighths.width) - from.x,
           down(eighths.y + eighths.height) - from.y},
          coverage);
}

bool draw_blocks(Mask& mask, char32_t glyph) {
    struct Block {
        std::u32string_view glyphs;
        Rect eighths;
    };
    static constexpr std::array parts{
        Block{U"▘▙▚▛▜▀", {0, 0, 4, 4}}, Block{U"▝▛▜▞▟▀▐", {4, 0, 4, 4}}, Block{U"▖▙▛▞▟", {0, 4, 4, 4}},
        Block{U"▗▙▚▜▟▐", {4, 4, 4, 4}}, Block{U"▔", {0, 0, 8, 1}},       Block{U"▕", {7, 0, 1, 8}},
    };
    if (glyph < U'▀' || glyph > U'▟') {
        return false;
    }
    if (glyph >= U'▁' && glyph <= U'█') {
        const int height = static_cast<int>(glyph - U'▁') + 1;
        cover_eighths(mask, {0, 8 - height, 8, height});
    } else if (glyph >= U'▉' && glyph <= U'▏') {
        cover_eighths(mask, {0, 0, static_cast<int>(U'▏' - glyph) + 1, 8});
    } else if (glyph >= U'░' && glyph <= U'▓') {
        cover(mask, mask.bounds(), static_cast<std::uint8_t>((glyph - U'░' + 1) * solid / 4));
    }
    for (const Block& part : parts) {
        if (part.glyphs.contains(glyph)) {
            cover_eighths(mask, part.eighths);
        }
    }
    return true;
}

}  // namespace

bool draw_line_or_block(Mask& mask, char32_t glyph) {
    return draw_blocks(mask, glyph) || draw_lines(mask, glyph);
}

void draw_missing_glyph(Mask& mask) {
    const int stroke = stroke_of(mask);
    const Point margin{std::max(mask.width() / 6, 1), mask.height() / 5};
    const Rect box{margin.x, margin.y, mask.width() - (2 * margin.x), mask.height() - (2 * margin.y)};
    cover(mask, box, solid);
    cover(mask, {box.x + stroke, box.y + stroke, box.width - (2 * stroke), box.height - (2 * stroke)}, 0);
}

}  // namespace wickdelve::platform
