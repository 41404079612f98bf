#include "paint/bitmap.hpp"

namespace wickdelve::paint {
namespace {

/// Every channel times `share` / 256, two channels to a multiplication.
constexpr Pixel scaled_pixel(Pixel pixel, std::uint32_t share) {
    constexpr Pixel every_other = 0x00FF00FF;
    return ((((pixel & every_other) * share) >> 8U) & every_other) |
           ((((pixel >> 8U) & every_other) * share) & ~every_other);
}

constexpr Pixel laid_over(Pixel top, Pixel under) {
    return top + scaled_pixel(under, 256 - (top >> 24U));
}

}  // namespace

Rect overlap(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const int width = std::min(a.x + a.width, b.x + b.width) - x;
    const int height = std::min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? Rect{x, y, width, height} : Rect{};
}

void draw_image(Target target, const Image& image, Rect to, float opacity, float flash) {
    const Rect area = overlap(to, target.clip);
    const Rect whole = image.pixels.bounds();
    if (area.width == 0 || whole.width == 0) {
        return;
    }
    const auto strength = static_cast<std::uint32_t>(unit(opacity) * 256);
    const auto whiteness = static_cast<std::uint32_t>(unit(flash) * 256);
    const bool is_as_made = whole.width == to.width && strength == 256 && whiteness == 0;
    const int stride = (whole.width << 16) / to.width;  // in 65536ths of a pixel
    const int skipped = area.x - to.x;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const Pixel* from = &image.pixels[{0, (y - to.y) * whole.height / to.height}];
        Pixel* row = &target.pixels[{area.x, y}];
        if (is_as_made && image.is_opaque) {
            std::copy_n(from + skipped, area.width, row);
        } else if (is_as_made) {
            for (int x = 0; x < area.width; ++x) {
                row[x] = laid_over(from[skipped + x], row[x]);
            }
        } else if (image.is_opaque && strength == 256) {
            for (int x = 0; x < area.width; ++x) {
                row[x] = from[((skipped + x) * stride) >> 16];
            }
        } else {
            for (int x = 0; x < area.width; ++x) {
                const Pixel own = from[((skipped + x) * stride) >> 16];
                const Pixel flashed =
                    scaled_pixel(own, 256 - whiteness) + scaled_pixel((own >> 24U) * 0x01010101U, whiteness);
                row[x] = laid_over(scaled_pixel(flashed, strength), row[x]);
            }
        }
    }
}

void fill_rect(Target target, Rect area, Pixel color) {
    area = overlap(area, target.clip);
    for (int y = area.y; y < area.y + area.height; ++y) {
        Pixel* row = &target.pixels[{area.x, y}];
        if (color >> 24U == 0xFF) {
            std::fill_n(row, area.width, color);
        } else {
            std::transform(row, row + area.width, row,
                           [color](Pixel under) { return laid_over(color, under); });
        }
    }
}

}  // namespace wickdelve::paint
