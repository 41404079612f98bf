#include "paint/figures.hpp"

#include <cmath>

#include "content/figures/rasterize.hpp"
#include "paint/noise.hpp"

namespace wickdelve::paint {
namespace {

using screen::Symbol;

constexpr Tint outline_ink{0.035F, 0.03F, 0.05F};

/// `x` and `y` are from -0.5 to 0.5, and `pixel` is the width of one.
float symbol_coverage(const screen::Shape& shape, float x, float y, float pixel) {
    const auto within = [pixel](float limit, float distance) {
        return unit(((limit - distance) / pixel) + 0.5F);
    };
    const float from_middle = std::sqrt((x * x) + (y * y));
    const float square = std::max(std::abs(x), std::abs(y));
    const float line = std::max(0.028F, 0.6F * pixel);
    const float border = within(line, std::abs(square - 0.44F));
    switch (shape.symbol) {
    case Symbol::none:
        break;
    case Symbol::disc:
        return within(0.36F, from_middle);
    case Symbol::shadow:
        return ramp(0.5F, 0.2F, std::sqrt((x * x) + (7 * y * y)));
    case Symbol::ring:
        return within(1.6F * line, std::abs(std::sqrt((x * x) + (4.5F * y * y)) - 0.44F));
    case Symbol::frame:
        return std::max(border, 0.3F * within(0.44F, square));
    case Symbol::hatching:
        return std::max(border,
                        within(0.44F, square) *
                            (0.26F + (0.24F * within(0.06F, std::abs(fraction_of((x + y) * 4) - 0.5F) / 4))));
    case Symbol::corners:
        return within(1.3F * line, std::abs(square - 0.41F)) *
               within(-0.2F, -std::min(std::abs(x), std::abs(y)));
    case Symbol::arrow: {
        const Point way = eight_directions.at(shape.heading);
        const float length = std::sqrt(static_cast<float>(squared_distance({}, way)));
        const float ahead = ((x * static_cast<float>(way.x)) + (y * static_cast<float>(way.y))) / length;
        const float aside =
            std::abs((x * static_cast<float>(way.y)) - (y * static_cast<float>(way.x))) / length;
        return within(0.11F, std::abs(ahead + aside - 0.17F)) * within(0.3F, aside);
    }
    case Symbol::lantern: {
        const float handle =
            within(0.035F, std::abs(std::sqrt((x * x) + ((y + 0.26F) * (y + 0.26F))) - 0.11F));
        const float body =
            within(std::min(0.22F, 0.36F + y), std::abs(x)) * within(0.31F, std::abs(y - 0.08F));
        const float pane = within(0.14F, std::abs(x)) * within(0.17F, std::abs(y - 0.1F));
        const float flame = within(0.09F, std::sqrt((2 * x * x) + ((y - 0.12F) * (y - 0.12F))));
        return std::max({handle, body - pane, flame});
    }
    }
    return 0;
}

Mask mask_of(const screen::Shape& shape, int side, int margin, const GlyphSource& glyphs) {
    if (shape.symbol == Symbol::none && !shape.figure) {
        return glyphs(shape.glyph, side);
    }
    Mask mask{side, side};
    if (shape.symbol == Symbol::none) {
        std::ranges::copy(rasterize(*shape.figure, side, margin), mask.cells().begin());
        return mask;
    }
    const float pixel = 1 / static_cast<float>(side);
    const auto centred = [pixel](int at) { return ((static_cast<float>(at) + 0.5F) * pixel) - 0.5F; };
    mask.bounds().for_each([&](Point at) {
        mask[at] =
            static_cast<std::uint8_t>(255 * symbol_coverage(shape, centred(at.x), centred(at.y), pixel));
    });
    return mask;
}

/// The mask, grown by a pixel on each pass. Straight and diagonal passes take turns, to keep corners round.
Mask thickened(Mask mask, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        const Mask before = mask;
        const auto at = [&](Point pixel) { return before.contains(pixel) ? int{before[pixel]} : 0; };
        mask.bounds().for_each([&](Point pixel) {
            const int straight = std::max(
                {at(pixel), at(pixel + north), at(pixel + east), at(pixel + south), at(pixel + west)});
            const int diagonal = std::max({at(pixel + north_east), at(pixel + south_east),
                                           at(pixel + south_west), at(pixel + north_west)});
            mask[pixel] =
                static_cast<std::uint8_t>(std::max(straight, diagonal * (pass % 2 == 0 ? 3 : 1) / 4));
        });
    }
    return mask;
}

}  // namespace

Image make_figure(const screen::Shape& shape, screen::Rgb color, int side, bool is_outlined,
                  const GlyphSource& glyphs) {
    const int thickness = is_outlined ? std::clamp((side + 8) / 22, 1, 5) : 0;
    const Mask mask = mask_of(shape, side, thickness, glyphs);
    const Mask outline = thickened(mask, thickness);
    const auto covered = [&](Point at) { return mask.contains(at) ? static_cast<float>(mask[at]) / 255 : 0; };
    const bool has_relief = shape.figure && side >= 24;
    const Tint own = tint_of(color);
    const int bevel = std::max(1, side / 30);
    Image image{{side, side}};
    mask.bounds().for_each([&](Point at) {
        Tint ink = own;
        if (has_relief) {
            // Lit from above and to the left: pale along those edges, and deeper in hue towards the foot.
            const float down = static_cast<float>(at.y) / static_cast<float>(side);
            ink =
                between(between(own, full_white, 0.14F), own * between(own, full_white, 0.55F) * 0.88F, down);
            ink = between(ink, full_white, 0.3F * (1 - covered(at + (north_west * bevel))));
            ink = ink * (1 - (0.22F * (1 - covered(at + (south_east * bevel)))));
        }
        const float body = covered(at);
        const float opacity = std::max(body, 0.92F * static_cast<float>(outline[at]) / 255);
        image.pixels[at] = opacity > 0 ? pixel_of(between(outline_ink, ink, body / opacity), opacity) : 0;
    });
    return image;
}

}  // namespace wickdelve::paint
