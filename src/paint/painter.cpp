#include "paint/painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "paint/light.hpp"
#include "paint/noise.hpp"
#include "paint/terrain.hpp"
#include "screen/color.hpp"

namespace wickdelve::paint {
namespace {

using screen::Material;
using screen::Scenery;

/// Past this many, all kept images are let go. It is 32 MB, and several screens' worth.
constexpr std::size_t most_kept_pixels = std::size_t{8} << 20U;
constexpr float flame_frames_a_second = 16;

enum ImageKind : std::uint8_t { coat_image, flame_image, figure_image };

std::uint32_t packed(int a, int b, int c, int d = 0) {
    return static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b) << 8U |
           static_cast<std::uint32_t>(c) << 16U | static_cast<std::uint32_t>(d) << 24U;
}

std::uint32_t packed(screen::Rgb color, int extra = 0) {
    return packed(color.r, color.g, color.b, extra);
}

int times(int length, float share) {
    return static_cast<int>(std::lround(static_cast<float>(length) * share));
}

Rect box_of(const Scenery& scenery, Point tile) {
    const Point corner = scenery.origin + (tile * scenery.tile);
    return {corner.x, corner.y, scenery.tile, scenery.tile};
}

Rect pixels_of(Rect cells, int cell_pixels) {
    return {cells.x * cell_pixels, cells.y * 2 * cell_pixels, cells.width * cell_pixels,
            cells.height * 2 * cell_pixels};
}

}  // namespace

template <class Make>
const Image& Painter::kept(const Key& key, Make make) {
    const auto [entry, is_new] = images_.try_emplace(key);
    if (is_new) {
        entry->second = make();
        kept_pixels_ += entry->second.pixels.cells().size();
    }
    return entry->second;
}

const Image& Painter::figure(const screen::Shape& shape, screen::Rgb color, int side, bool is_outlined) {
    const Key key{packed(figure_image, static_cast<int>(shape.symbol), shape.heading, is_outlined ? 1 : 0),
                  static_cast<std::uint32_t>(side), shape.glyph, shape.figure_key, packed(color)};
    return kept(key, [&] { return make_figure(shape, color, side, is_outlined, glyphs_); });
}

const Bitmap& Painter::paint(const screen::Artwork& artwork) {
    const Rect whole{0, 0, artwork.grid.x * artwork.cell_pixels, artwork.grid.y * 2 * artwork.cell_pixels};
    if (pixels_.bounds() != whole) {
        pixels_ = {whole.width, whole.height, pixel_of(tint_of(screen::background))};
    }
    if (kept_pixels_ > most_kept_pixels) {
        images_.clear();
        kept_pixels_ = 0;
    }
    if (artwork.scenery) {
        paint_scenery(*artwork.scenery);
    }
    for (const screen::Illustration& illustration : artwork.illustrations) {
        paint_illustration(illustration, artwork.cell_pixels);
    }
    for (const screen::Icon& icon : artwork.icons) {
        paint_icon(icon, artwork.cell_pixels);
    }
    return pixels_;
}

void Painter::paint_scenery(const Scenery& scenery) {
    const Target target{pixels_, overlap(scenery.area, pixels_.bounds())};
    if (target.clip.width == 0) {
        return;
    }
    const Rect tiles{scenery.first.x, scenery.first.y, scenery.places.width(), scenery.places.height()};
    fill_rect(target, target.clip, pixel_of({}));
    tiles.for_each([&](Point tile) { paint_terrain(target, scenery, tile); });
    apply_light(target, scenery);
    tiles.for_each([&](Point tile) { paint_what_shines(target, scenery, tile); });
    for (const screen::Sprite& sprite : scenery.sprites) {
        paint_sprite(target, scenery, sprite);
    }
    if (scenery.dimming > 0) {
        fill_rect(target, target.clip, pixel_of(tint_of(screen::background), unit(scenery.dimming)));
    }
}

void Painter::paint_terrain(Target target, const Scenery& scenery, Point tile) {
    const screen::Place& place = scenery.places[tile - scenery.first];
    const Rect box = box_of(scenery, tile);
    if (place.exposure.known == 0 || overlap(box, target.clip).width == 0) {
        return;
    }
    const int side = scenery.settled_tile;
    for (const screen::Coat coat : place.coats) {
        const screen::TerrainLook& look = scenery.looks[coat.look];
        if (look.material != Material::none) {
            const bool has_pattern = look.material != Material::shade && look.material != Material::flat;
            const Point variant =
                has_pattern ? Point{tile.x % pattern_tiles, tile.y % pattern_tiles} : Point{};
            const Key key{packed(coat_image, static_cast<int>(look.material), coat.joins),
                          static_cast<std::uint32_t>(side), packed(look.color, variant.x),
                          packed(look.accent, variant.y),
                          packed(look.shape.is_blank() ? 1 : 0, scenery.is_high_contrast ? 1 : 0, 0)};
            draw_image(
                target,
                kept(key,
                     [&] { return make_coat(look, coat.joins, variant, side, scenery.is_high_contrast); }),
                box);
        }
        if (!look.shape.is_blank() && !look.stands_out) {
            const bool is_outlined =
                look.shape.figure && (look.material == Material::none || look.material == Material::growth);
            draw_image(target, figure(look.shape, look.accent, side, is_outlined), box);
        }
    }
}

void Painter::paint_what_shines(Target target, const Scenery& scenery, Point tile) {
    const screen::Place& place = scenery.places[tile - scenery.first];
    const Rect box = box_of(scenery, tile);
    const bool is_seen = place.exposure.seen > 127;
    const float known = static_cast<float>(place.exposure.known) / 255;
    for (const screen::Coat coat : place.coats) {
        const screen::TerrainLook& look = scenery.looks[coat.look];
        if (look.material == Material::flame) {
            const float beat = (is_seen ? scenery.seconds * flame_frames_a_second : 0) +
                               (scatter(tile.x, tile.y) * flame_frames);
            const int frame = whole_part(beat) % flame_frames;
            const Key key{packed(flame_image, frame, 0), static_cast<std::uint32_t>(scenery.settled_tile),
                          packed(look.color), packed(look.accent)};
            const int height = times(box.height, 1.1F + (0.4F * scatter(tile.x, tile.y, 2)));
            const int lift = times(box.height, 0.12F * scatter(tile.x, tile.y, 1));
            draw_image(target, kept(key, [&] { return make_flame(look, frame, scenery.settled_tile); }),
                       {box.x + times(box.width, 0.16F * (scatter(tile.x, tile.y, 3) - 0.5F)),
                        box.y + box.height - height - lift, box.width, height},
                       known * (is_seen ? 1 : 0.22F));
        } else if (look.stands_out && !look.shape.is_blank()) {
            const screen::Rgb color =
                is_seen ? look.accent
                        : screen::mix(look.accent, {40, 44, 66}, scenery.is_high_contrast ? 0.15F : 0.4F);
            draw_image(target, figure(look.shape, color, scenery.settled_tile, true), box, known);
        }
    }
}

void Painter::paint_sprite(Target target, const Scenery& scenery, const screen::Sprite& sprite) {
    const bool is_bar = sprite.shape.is_blank();
    const Point size{times(scenery.tile, sprite.size),
                     times(scenery.tile, is_bar ? sprite.height : sprite.size)};
    const Rect box{scenery.origin.x + times(scenery.tile, sprite.at.x + 0.5F - (sprite.size / 2)),
                   scenery.origin.y + times(scenery.tile, sprite.at.y + 0.5F) - (size.y / 2), size.x,
                   std::max(size.y, 1)};
    if (is_bar) {
        fill_rect(target, box, pixel_of(tint_of(sprite.color), unit(sprite.opacity)));
    } else if (overlap(box, target.clip).width > 0) {
        const int side = std::max(times(scenery.settled_tile, sprite.size), 4);
        draw_image(target, figure(sprite.shape, sprite.color, side, sprite.is_outlined), box, sprite.opacity,
                   sprite.flash);
    }
}

void Painter::paint_illustration(const screen::Illustration& illustration, int cell_pixels) {
    const Rect box = pixels_of(illustration.box, cell_pixels);
    const Rect shown = overlap(box, pixels_.bounds());
    const Grid<screen::Rgb>& dots = illustration.dots;
    for (int y = shown.y, last_row = -1; y < shown.y + shown.height && shown.width > 0; ++y) {
        const int row = (y - box.y) * dots.height() / box.height;
        Pixel* pixels = &pixels_[{shown.x, y}];
        if (std::exchange(last_row, row) == row) {
            std::copy_n(&pixels_[{shown.x, y - 1}], shown.width, pixels);
            continue;
        }
        for (int x = 0; x < shown.width; ++x) {
            pixels[x] = pixel_of(tint_of(dots[{(shown.x + x - box.x) * dots.width() / box.width, row}]));
        }
    }
}

void Painter::paint_icon(const screen::Icon& icon, int cell_pixels) {
    const Rect box = pixels_of(icon.box, cell_pixels);
    const Target target{pixels_, overlap(box, pixels_.bounds())};
    // A little is left round it, so that those in a list do not touch.
    const int side = std::min(box.width, box.height) - (cell_pixels / 5);
    if (target.clip.width > 0) {
        fill_rect(target, box, pixel_of(tint_of(icon.paper)));
        draw_image(target, figure(icon.shape, icon.color, side, false),
                   {box.x + ((box.width - side) / 2), box.y + ((box.height - side) / 2), side, side});
    }
}

}  // namespace wickdelve::paint
