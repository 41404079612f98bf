// Turns artwork into pixels, with no graphics card. The window and the page both show what it gives.
//
// Terrain and figures are each drawn once at a size and kept. A frame copies them into place, lights them all
// in one pass, and lays the sprites on top.
#pragma once

#include <map>

#include "paint/figures.hpp"
#include "screen/artwork.hpp"

namespace wickdelve::paint {

class Painter {
public:
    explicit Painter(GlyphSource glyphs) : glyphs_{std::move(glyphs)} {}

    /// As large as the whole screen. Only the scenery's area and the boxes of icons and illustrations hold
    /// anything of meaning.
    const Bitmap& paint(const screen::Artwork& artwork);

private:
    /// The kind of image, and all that it was made from.
    using Key = std::array<std::uint32_t, 5>;

    template <class Make>
    const Image& kept(const Key& key, Make make);
    const Image& figure(const screen::Shape& shape, screen::Rgb color, int side, bool is_outlined);

    void paint_scenery(const screen::Scenery& scenery);
    void paint_terrain(Target target, const screen::Scenery& scenery, Point tile);
    void paint_what_shines(Target target, const screen::Scenery& scenery, Point tile);
    void paint_sprite(Target target, const screen::Scenery& scenery, const screen::Sprite& sprite);
    void paint_illustration(const screen::Illustration& illustration, int cell_pixels);
    void paint_icon(const screen::Icon& icon, int cell_pixels);

    GlyphSource glyphs_;
    Bitmap pixels_;
    std::map<Key, Image> images_;
    std::size_t kept_pixels_ = 0;
};

}  // namespace wickdelve::paint
