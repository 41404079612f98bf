// Carries each kind of input to the top page, as an action, a button or a gesture.
#pragma once

#include "ui/input/caps_lock.hpp"
#include "ui/input/gamepad.hpp"
#include "ui/input/pacing.hpp"
#include "ui/input/stray_taps.hpp"
#include "ui/input/touch.hpp"
#include "ui/page.hpp"

namespace wickdelve::ui {

/// Each `route` needs a page on the stack, and returns whether the input meant something.
class Router {
public:
    bool route(Ui& ui, const screen::KeyDown& press);
    bool route(Ui& ui, const screen::Pointer& pointer);
    bool route(Ui& ui, const screen::Wheel& wheel);
    bool route(Ui& ui, const screen::PadButton& button);
    bool route(Ui& ui, const screen::ButtonPressed& button);
    bool route(Ui& ui, const screen::LineTyped& line);
    bool route(Ui& ui, const screen::TextTyped& typed);
    bool route(Ui& ui, screen::Woken woken);

    /// Whatever was begun on the last page does nothing on this one.
    void note_new_top(screen::Time now);

    /// Forgets all that is held, since its release will not be heard of.
    void let_go();

    [[nodiscard]] std::optional<screen::Time> wake_at() const;

    KeyRepeat repeat;
    TerminalBrake brake;
    Fingers fingers;
    StrayTaps stray_taps;
    std::vector<screen::Hotspot> hotspots;  ///< of the top page, as last drawn

private:
    bool route_finger(Ui& ui, const screen::Pointer& pointer, bool is_spent);
    void deliver(Ui& ui, Gesture gesture);

    DirectionPad pad_;
    CapsLockGuess caps_lock_;
    Point mouse_{-1, -1};
    screen::Spot pointed_{-1, -1};       ///< where the mouse is, or a finger last came down
    std::optional<Point> dragged_from_;  ///< while the left button is down
};

}  // namespace wickdelve::ui
