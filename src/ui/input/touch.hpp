// Tells taps, long presses, swipes and pinches apart.
#pragma once

#include <optional>
#include <vector>

#include "screen/input.hpp"
#include "ui/input/action.hpp"
#include "ui/input/gesture.hpp"

namespace wickdelve::ui {

/// A cell is twice as high as it is wide.
inline constexpr float columns_in_a_row = 2;

struct Touched {
    std::vector<Gesture> gestures;
    std::optional<Action> zoom;
};

class Fingers {
public:
    /// `row_pixels` is a row's height in CSS pixels or the like, and 0 if it is not known.
    Touched track(const screen::Pointer& pointer, screen::Time now, float row_pixels);

    /// A long press.
    std::optional<Gesture> take_due(screen::Time now);
    [[nodiscard]] std::optional<screen::Time> wake_at() const { return hold_at_; }

    /// The touch that has begun will be no tap and no long press.
    void spend() { hold_at_.reset(); }

    /// The touch that has begun will be nothing at all, unless a second finger makes it a pinch.
    void disown();

    /// The cells have changed size under fingers that have not moved.
    void rescale(float factor);

private:
    /// In rows both ways, so that distances are as the finger feels them.
    struct Spot {
        float x = 0;
        float y = 0;
    };
    struct Finger {
        int id = 0;
        Spot start;
        Spot now;
    };

    Touched drag(const Finger& finger, float row_pixels);
    Touched pinch();
    [[nodiscard]] float spread() const;

    std::vector<Finger> down_;
    std::optional<screen::Time> hold_at_;  ///< set for as long as the touch could still be a tap
    bool can_swipe_ = false;
    bool can_drag_ = false;
    Point dragged_;  ///< in cells
    float pinch_from_ = 0;
};

}  // namespace wickdelve::ui
