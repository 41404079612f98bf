#include "ui/widgets/column.hpp"

namespace wickdelve::ui {

void Column::row(const screen::Text& left, const screen::Text& right, std::string button) {
    if (const auto at = take()) {
        const int room = std::max(area_.width / 2, area_.width - screen::width_of(left) - 1);
        const int taken = canvas_.write_right(*at, area_.width, screen::clip(right, room));
        canvas_.write(*at, area_.width - (taken > 0 ? taken + 1 : 0), left);
        if (!button.empty()) {
            canvas_.hotspots.push_back({{at->x, at->y, area_.width, 1}, std::move(button)});
        }
    }
}

void Column::wrapped(const screen::Text& text, const std::string& button) {
    for (const screen::Text& line : screen::wrap(text, area_.width)) {
        row(line, {}, button);
    }
}

void Column::bar(const Bar& bar) {
    if (const auto at = take()) {
        draw_bar(canvas_, *at, area_.width, bar);
    }
}

void Column::heading(const std::string& title) {
    if (const auto at = take()) {
        draw_heading(canvas_, *at, area_.width, title);
    }
}

void Column::gap() {
    constexpr int plenty = 14;
    if (area_.height > plenty) {
        take();
    }
}

std::optional<Point> Column::take() {
    if (area_.height <= 0) {
        return {};
    }
    --area_.height;
    return Point{area_.x, area_.y++};
}

}  // namespace wickdelve::ui
