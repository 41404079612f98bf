#include "ui/drawing/scenery/sprites.hpp"

namespace wickdelve::ui {

screen::Shape arrow_towards(Point direction) {
    const auto heading =
        std::ranges::find(eight_directions, step_towards({}, direction)) - eight_directions.begin();
    return {.symbol = screen::Symbol::arrow, .heading = static_cast<std::uint8_t>(heading)};
}

void Staging::add(screen::Sprite sprite) const {
    if (look == MapLook::glyphs && sprite.shape.glyph != 0) {
        sprite.shape = {.glyph = sprite.shape.glyph};
    }
    scenery.sprites.push_back(std::move(sprite));
}

void Staging::write(std::string_view text, screen::Spot at, screen::Rgb color, float size,
                    float opacity) const {
    const float advance = 0.54F * size;
    at.x -= advance * static_cast<float>(screen::width_of(std::string{text})) / 2;
    for (const char32_t glyph : screen::glyphs_of(text)) {
        const float width = advance * static_cast<float>(screen::width_of(glyph));
        if (glyph != U' ') {
            add({.shape = {.glyph = glyph},
                 .at = {at.x + (width / 2), at.y},
                 .color = color,
                 .size = size,
                 .opacity = opacity});
        }
        at.x += width;
    }
}

}  // namespace wickdelve::ui
