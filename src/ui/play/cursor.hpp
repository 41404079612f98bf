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

    [[nodiscard]] virtual bool can_accept() const { return true; }

    /// The cell that a swipe moves the cursor to. A swipe never accepts.
    [[nodiscard]] virtual Point swiped_to(Point step) const { return cursor_ + step; }

    /// The play screen, with the cursor and its reading. The map keeps still until the cursor nears its edge.
    void draw_with_cursor(const Ui& ui, screen::Canvas& canvas, Overlays overlays);

    /// Where keys move the cursor, scrolls the map until the cursor is no further right than its middle.
    void make_room_on_the_right();
    void move_to(Ui& ui, Point tile);

    Control& control_;
    Point cursor_;
    std::vector<Point> stops_;

private:
    void hover(Ui& ui, std::optional<Point> tile);

    /// A mouse that is on its way to a button has only borrowed the cursor.
    struct Borrowed {
        Point from;
        screen::Time moved_at = 0;
    };

    std::optional<Borrowed> borrowed_;
    std::optional<Point> tapped_;  ///< by a finger, whose next tap there accepts
    Point centre_;
    std::optional<Point> focus_;  ///< where the keys left it: the map must not move under a pointer
    bool follows_cursor_ = true;
};

}  // namespace wickdelve::ui
