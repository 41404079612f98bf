// The built-in font, rasterised for one cell size. Each glyph is drawn once, when it is first needed.
#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "platform/window/paint/boxes.hpp"

namespace wickdelve::platform {

class Glyphs {
public:
    Glyphs();
    ~Glyphs();

    void resize(Point cell_size);

    /// One cell in size, or two with the glyph centred on them.
    const Mask& mask(char32_t glyph, bool is_double, bool is_bold);

    /// False for a character that is drawn as a box.
    [[nodiscard]] bool has(char32_t glyph) const;

    /// For the map: in bold, in the middle of a square.
    [[nodiscard]] Mask square(char32_t glyph, int side) const;

private:
    struct Fonts;
    std::unique_ptr<Fonts> fonts_;
    Point cell_size_;
    std::map<std::tuple<char32_t, bool, bool>, Mask> masks_;
};

}  // namespace wickdelve::platform
