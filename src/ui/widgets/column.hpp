// Rows written from the top down. Those that do not fit are left out.
#pragma once

#include <optional>

#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {

class Column {
public:
    Column(screen::Canvas& canvas, Rect area) : canvas_{canvas}, area_{area} {}

    [[nodiscard]] int width() const { return area_.width; }
    [[nodiscard]] Point next() const { return {area_.x, area_.y}; }
    [[nodiscard]] int rows_left() const { return area_.height; }

    /// A click on it presses `button`, if there is one.
    void row(const screen::Text& left, const screen::Text& right = {}, std::string button = {});
    void wrapped(const screen::Text& text, const std::string& button = {});
    void bar(const Bar& bar);
    void heading(const std::string& title);

    /// Only while there is room to spare.
    void gap();

private:
    std::optional<Point> take();

    screen::Canvas& canvas_;
    Rect area_;
};

}  // namespace wickdelve::ui
