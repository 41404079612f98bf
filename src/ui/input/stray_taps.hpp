// A tap or a click that was meant for one screen must not act on the next. One that comes soon after a
// change, where the last one was, is taken for the rest of a double tap or of a flurry, and is dropped.
#pragma once

#include <optional>

#include "screen/input.hpp"

namespace wickdelve::ui {

class StrayTaps {
public:
    /// What is under the pointer has changed its meaning.
    void note_change(screen::Time now);

    /// The player could not have seen the change coming, so a longer pause is needed.
    void note_surprise() { is_surprised_ = true; }

    /// To be asked of every press.
    bool admits(const screen::Pointer& press, screen::Time now);

private:
    std::optional<screen::Pointer> last_;
    screen::Time last_at_ = 0;  ///< of the last press, or of the change that closely followed it
    bool has_changed_ = false;
    bool is_surprised_ = false;
};

}  // namespace wickdelve::ui
