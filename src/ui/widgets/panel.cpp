#include "ui/widgets/panel.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

void draw_rule(screen::Canvas& canvas, Point at, int width, screen::Rgb bg, screen::Rgb fg = palette::rule) {
    for (int x = 0; x < width; ++x) {
        canvas.put({at.x + x, at.y}, {.glyph = U'─', .fg = fg, .bg = bg});
    }
}

screen::Text text_of(const KeyHint& hint) {
    return {{hint.key.empty() ? "" : hint.key + " ", palette::gold, true}, {hint.label, palette::faint}};
}

}  // namespace

Rect centred(Rect within, int width, int height) {
    width = std::min(width, within.width);
    height = std::min(height, within.height);
    return {within.x + ((within.width - width) / 2), within.y + ((within.height - height) / 2), width,
            height};
}

Rect placed_clear(const screen::Canvas& canvas, int width, int height) {
    const Rect all = canvas.bounds();
    const Rect middle = centred(all, width, height);
    const Rect clear = canvas.keep_clear.value_or(Rect{});
    const auto covered = [&](Rect box) {
        const int across = std::min(box.x + box.width, clear.x + clear.width) - std::max(box.x, clear.x);
        const int down = std::min(box.y + box.height, clear.y + clear.height) - std::max(box.y, clear.y);
        return std::max(across, 0) * std::max(down, 0);
    };
    const auto at = [&](int x, int y) {
        return Rect{std::clamp(x, 0, all.width - middle.width), std::clamp(y, 0, all.height - middle.height),
                    middle.width, middle.height};
    };
    const Rect best =
        std::ranges::min({middle, at(middle.x, clear.y + clear.height), at(middle.x, clear.y - middle.height),
                          at(clear.x + clear.width, middle.y), at(clear.x - middle.width, middle.y)},
                         {}, covered);
    return best.contains(clear.centre()) ? middle : best;
}

Rect draw_panel(screen::Canvas& canvas, Rect area, const std::string& title, screen::Rgb border) {
    canvas.fill(area, palette::panel);
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    draw_rule(canvas, {area.x, area.y}, area.width, palette::panel, border);
    draw_rule(canvas, {area.x, bottom}, area.width, palette::panel, border);
    for (int y = area.y; y <= bottom; ++y) {
        const std::u32string_view sides = y == area.y ? U"┌┐" : y == bottom ? U"└┘" : U"││";
        canvas.put({area.x, y}, {.glyph = sides[0], .fg = border, .bg = palette::panel});
        canvas.put({right, y}, {.glyph = sides[1], .fg = border, .bg = palette::panel});
    }
    if (!title.empty()) {
        canvas.write({area.x + 1, area.y}, area.width - 2, {{" " + title + " ", palette::gold, true}});
    }
    return {area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

void draw_heading(screen::Canvas& canvas, Point at, int width, const std::string& title) {
    const std::string label = title.empty() ? "" : title + " ";
    const int taken = canvas.write(at, width, {{label, palette::faint}});
    draw_rule(canvas, {at.x + taken, at.y}, width - taken, canvas.background_at(at));
}

void draw_bar(screen::Canvas& canvas, Point at, int width, const Bar& bar) {
    // Rounded up, so that a bar is empty only when nothing is left.
    const int most = std::max(bar.most, 1);
    const int filled = ((std::clamp(bar.amount, 0, most) * width) + most - 1) / most;
    canvas.fill({at.x, at.y, width, 1}, screen::mix(bar.color, palette::sidebar, 0.8F));
    canvas.fill({at.x, at.y, filled, 1},
                screen::readable(bar.color, palette::bright, canvas.least_contrast()), true);
    const int taken = canvas.write_right({at.x + 1, at.y}, width - 2, {{bar.value, palette::bright}});
    canvas.write({at.x + 1, at.y}, width - 3 - taken, {{bar.label, palette::bright}});
}

void draw_scroll_bar(screen::Canvas& canvas, Rect track, int scroll, int total) {
    const int length = std::max(1, track.height * track.height / total);
    const int start = scroll * (track.height - length) / (total - track.height);
    for (int row = 0; row < track.height; ++row) {
        const Point at{track.x, track.y + row};
        const bool is_thumb = row >= start && row < start + length;
        canvas.put(at, {.glyph = is_thumb ? U'█' : U'│',
                        .fg = is_thumb ? palette::faint : palette::rule,
                        .bg = canvas.background_at(at)});
    }
}

KeyHint hint_for(const Ui& ui, Action action, std::string label) {
    return {ui.device.is_touch ? "" : ui.prompt_for(action), std::move(label),
            std::string{info_of(action).id}};
}

void draw_key_hints(screen::Canvas& canvas, Point at, int width, std::span<const KeyHint> hints) {
    constexpr int roomy_gap = 3;
    constexpr int tight_gap = 2;
    std::vector<KeyHint> shown{hints.begin(), hints.end()};
    const auto fits_with = [&](int gap) {
        int needed = -gap;
        for (const KeyHint& hint : shown) {
            needed += screen::width_of(text_of(hint)) + gap;
        }
        return needed <= width;
    };
    const int gap = fits_with(roomy_gap) ? roomy_gap : tight_gap;
    while (shown.size() > 1 && !fits_with(gap)) {
        shown.erase(shown.end() - 2);
    }
    int x = at.x;
    for (const KeyHint& hint : shown) {
        const int taken = canvas.write({x, at.y}, at.x + width - x, text_of(hint));
        canvas.hotspots.push_back({{x, at.y, taken, 1}, hint.button});
        x += taken + gap;
    }
}

}  // namespace wickdelve::ui
