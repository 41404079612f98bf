// A cursor over the map, which looking and aiming share. Keys, swipes, the mouse and typed bearings move it.
#pragma once

#include "ui/control/control.hpp"

namespace wickdelve::ui {

class CursorPage : public Page {
public:
    /// `stops` are the cells that the fight key steps through.
    CursorPage(Control& control, Point start, std::vector<Point> stops);

    bool on_action(Ui& ui, Action action) override;
    bool on_line(Ui& ui, std::string_view line) override;
    void on_gesture(Ui& ui, const Gesture& gesture) override;

protected:
    /// What the cursor is on, in a sentence or two.
    [[nodiscard]] virtual screen::Text reading() const = 0;
    virtual void accept(Ui& ui) = 0;

    /// The play screen, with the cursor and its reading. The map keeps still until the cursor nears its edge.
    void draw_with_cursor(const Ui& ui, screen::Canvas& canvas, Overlays overlays);
    void move_to(Ui& ui, Point tile);

    Control& control_;
    Point cursor_;
    std::vector<Point> stops_;

private:
    Point centre_;
    bool follows_cursor_ = true;
};

}  // namespace wickdelve::ui
