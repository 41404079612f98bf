// What a gamepad's buttons mean.
#pragma once

#include <optional>

#include "screen/input.hpp"
#include "ui/input/action.hpp"

namespace wickdelve::ui {

bool is_direction(screen::PadButton::Name button);

/// None for the direction pad, and for a button that is not used.
std::optional<Action> action_of(screen::PadButton::Name button);

/// "A", "LB"; empty if no button asks for the action.
std::string_view pad_label_of(Action action);

/// A diagonal is two buttons that never go down quite together, so a press waits a moment for its partner.
class DirectionPad {
public:
    /// Gives a direction only for a tap so quick that it ended within that moment.
    std::optional<Action> change(screen::PadButton button, screen::Time now);
    std::optional<Action> take_due(screen::Time now);
    [[nodiscard]] std::optional<screen::Time> wake_at() const { return due_; }

private:
    [[nodiscard]] std::optional<Action> pointing() const;

    Point held_;
    std::optional<screen::Time> due_;
};

}  // namespace wickdelve::ui
