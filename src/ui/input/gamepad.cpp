#include "ui/input/gamepad.hpp"

namespace wickdelve::ui {
namespace {

using PadName = screen::PadButton::Name;

struct PadBinding {
    PadName button;
    std::string_view label;
    Action action;
};

constexpr PadBinding pad_bindings[] = {
    {PadName::south, "A", Action::confirm},
    {PadName::east, "B", Action::back},
    {PadName::west, "X", Action::fight},
    {PadName::north, "Y", Action::pack},
    {PadName::left_shoulder, "LB", Action::lantern},
    {PadName::right_shoulder, "RB", Action::explore},
    {PadName::left_trigger, "LT", Action::look},
    {PadName::right_trigger, "RT", Action::wait},
    {PadName::left_stick, "L3", Action::set_down},
    {PadName::right_stick, "R3", Action::brighten},
    {PadName::back, "Select", Action::commands},
    {PadName::start, "Start", Action::menu},
};

constexpr screen::Time diagonal_window_ms = 50;

}  // namespace

std::optional<Action> action_of(PadName button) {
    const auto* found = std::ranges::find(pad_bindings, button, &PadBinding::button);
    return found == std::end(pad_bindings) ? std::nullopt : std::optional{found->action};
}

bool is_direction(PadName button) {
    return button >= PadName::up && button <= PadName::right;
}

std::string_view pad_label_of(Action action) {
    const Action asked = action == Action::use_here ? Action::confirm : action;
    const auto* found = std::ranges::find(pad_bindings, asked, &PadBinding::action);
    return found == std::end(pad_bindings) ? "" : found->label;
}

std::optional<Action> DirectionPad::change(screen::PadButton button, screen::Time now) {
    int& axis = button.name == PadName::left || button.name == PadName::right ? held_.x : held_.y;
    const int sign = button.name == PadName::left || button.name == PadName::up ? -1 : 1;
    if (button.is_down) {
        axis = sign;
        due_ = due_.value_or(now + diagonal_window_ms);
        return {};
    }
    const std::optional<Action> tapped = due_ ? pointing() : std::nullopt;
    due_.reset();
    if (axis == sign) {
        axis = 0;
    }
    return tapped;
}

std::optional<Action> DirectionPad::take_due(screen::Time now) {
    if (!due_ || now < *due_) {
        return {};
    }
    due_.reset();
    return pointing();
}

std::optional<Action> DirectionPad::pointing() const {
    return held_ == Point{} ? std::nullopt : std::optional{action_for(held_)};
}

}  // namespace wickdelve::ui
