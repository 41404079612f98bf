// What a thing is drawn as, where a platform has pixels to draw with.
#pragma once

#include <cstdint>
#include <memory>

namespace wickdelve {
struct Figure;  // a pack's. Only the painter looks inside one
}

namespace wickdelve::screen {

/// A place with fractions: in cells of the screen, or in tiles of the map.
struct Spot {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Spot, Spot) = default;
    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Spot operator*(Spot a, float n) { return {a.x * n, a.y * n}; }
};

/// The interface's own shapes. Each has a form of its own, so that none is told by its colour alone.
enum class Symbol : std::uint8_t { none, disc, shadow, ring, frame, hatching, corners, arrow, lantern };

/// The symbol or, with none, the figure or, with none, the glyph.
struct Shape {
    char32_t glyph = 0;
    std::shared_ptr<const Figure> figure;
    std::uint32_t figure_key = 0;  ///< the same for figures that are alike, and 0 for none
    Symbol symbol = Symbol::none;
    std::uint8_t heading = 0;  ///< of an arrow, as an index into `eight_directions`

    [[nodiscard]] bool is_blank() const { return glyph == 0 && !figure && symbol == Symbol::none; }

    friend bool operator==(const Shape& a, const Shape& b) {
        return a.glyph == b.glyph && a.figure_key == b.figure_key && a.symbol == b.symbol &&
               a.heading == b.heading;
    }
};

}  // namespace wickdelve::screen
