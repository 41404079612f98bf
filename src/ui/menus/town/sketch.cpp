#include "ui/menus/town/sketch.hpp"

#include <algorithm>
#include <cmath>

namespace wickdelve::ui {

Sketch::Sketch(const screen::Canvas& canvas, Rect box, float top)
    : box_{box}, scale_{static_cast<float>(canvas.dots_per_column())},
      first_row_{static_cast<int>(std::lround(top * scale_))},
      dots_{box.width * canvas.dots_per_column(), 2 * box.height * canvas.dots_per_column(),
            screen::background} {}

Rect Sketch::dots_in(Oblong oblong) const {
    const auto edge = [this](float units, int first, int count) {
        // An edge that falls in the middle of a dot must always go the same way.
        return std::clamp(static_cast<int>(std::lround((units * scale_) + 0.01F)) - first, 0, count);
    };
    const int left = edge(oblong.x, 0, dots_.width());
    const int top = edge(oblong.y, first_row_, dots_.height());
    return {left, top, edge(oblong.x + oblong.width, 0, dots_.width()) - left,
            edge(oblong.y + oblong.height, first_row_, dots_.height()) - top};
}

void Sketch::fill(Oblong oblong, screen::Rgb color, float opacity) {
    const Rect area = dots_in(oblong);
    if (opacity <= 0 || area.width <= 0) {
        return;
    }
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (screen::Rgb& dot : std::span{&dots_[{area.x, y}], static_cast<std::size_t>(area.width)}) {
            dot = opacity >= 1 ? color : screen::mix(dot, color, opacity);
        }
    }
}

void Sketch::glow(screen::Spot at, float radius, screen::Rgb color, float strength) {
    if (strength <= 0) {
        return;
    }
    dots_in({at.x - radius, at.y - radius, 2 * radius, 2 * radius}).for_each([&](Point place) {
        const float across = (((static_cast<float>(place.x) + 0.5F) / scale_) - at.x) / radius;
        const float down = (((static_cast<float>(place.y + first_row_) + 0.5F) / scale_) - at.y) / radius;
        const float left = std::max(1 - (across * across) - (down * down), 0.0F);
        const float share = std::min(strength * left * left * left, 1.0F) / 255;
        const auto add = [share](std::uint8_t& level, std::uint8_t light) {
            level = static_cast<std::uint8_t>(
                level + static_cast<int>(static_cast<float>((255 - level) * light) * share));
        };
        screen::Rgb& dot = dots_[place];
        add(dot.r, color.r);
        add(dot.g, color.g);
        add(dot.b, color.b);
    });
}

void Sketch::put_on(screen::Canvas& canvas) && {
    canvas.put_illustration(box_, std::move(dots_));
}

}  // namespace wickdelve::ui
