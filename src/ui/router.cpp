#include "ui/router.hpp"

#include <fmt/format.h>
#include <utility>

#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

constexpr const char* direction_pad = "pad";

bool interrupt_top(Ui& ui) {
    return ui.top()->interrupt(ui) || ui.top() == nullptr;
}

bool press_button(Ui& ui, const std::string& id) {
    if (ui.top()->on_button(ui, id)) {
        return true;
    }
    const auto action = action_named(id);
    return action && ui.act(*action);
}

std::string trimmed(const std::string& text) {
    constexpr const char* blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

/// What is pasted often ends in a line break, or has several.
std::string as_one_line(std::string text) {
    const auto is_control = [](unsigned char byte) { return byte < ' '; };
    if (std::ranges::none_of(text, is_control)) {
        return text;
    }
    std::erase(text, '\r');
    std::ranges::replace_if(text, is_control, ' ');
    return trimmed(text);
}

bool is_modifier_key(const std::string& code) {
    return std::ranges::any_of(std::array{"Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"},
                               [&](const char* name) { return code.starts_with(name); });
}

}  // namespace

bool Router::route(Ui& ui, const screen::KeyDown& press) {
    if (is_modifier_key(press.code)) {
        return false;
    }
    ui.device.is_gamepad = ui.device.is_typing = false;
    const std::optional<Action> action = ui.keys().action_of(caps_lock_.as_meant(press, ui.keys()));
    if (action && !press.will_release && !brake.admits(*action, ui.now())) {
        return true;
    }
    const Page* page = ui.top();
    const bool has_stopped = interrupt_top(ui);
    if (ui.top() != page || (has_stopped && action == Action::back) || ui.top()->on_key(ui, press)) {
        return true;
    }
    if (action && press.will_release) {
        // First, so that what the step brings about can stop it.
        repeat.press(press.code, *action, ui.now(), ui.settings());
    }
    return (action && ui.act(*action)) || has_stopped;
}

bool Router::route(Ui& ui, const screen::Pointer& pointer) {
    using screen::Pointer;
    const bool is_press = pointer.phase == Pointer::Phase::down;
    const screen::Spot before = pointed_;
    if (is_press || pointer.kind != Pointer::Kind::finger) {
        pointed_ = pointer.phase == Pointer::Phase::cancelled ? screen::Spot{-1, -1}
                                                              : screen::Spot{pointer.x, pointer.y};
    }
    const bool is_stray = is_press && !stray_taps.admits(pointer, ui.now());
    const bool is_spent = is_stray || (is_press && interrupt_top(ui));
    if (is_press) {
        ui.device.is_gamepad = ui.device.is_typing = false;
    }
    if (pointer.kind == Pointer::Kind::finger) {
        return route_finger(ui, pointer, is_spent);
    }
    const Point at{static_cast<int>(pointer.x), static_cast<int>(pointer.y)};
    const bool has_moved =
        std::exchange(mouse_, at) != at || (ui.device.cell_pixels > 0 && pointed_ != before);
    if (pointer.phase != Pointer::Phase::moved) {
        dragged_from_.reset();
    }
    if (is_press && !is_spent) {
        const bool is_left = pointer.kind == Pointer::Kind::left_button;
        dragged_from_ = is_left ? std::optional{at} : std::nullopt;
        deliver(ui, {.kind = is_left ? Gesture::Kind::tap : Gesture::Kind::hold, .at = at});
    } else if (pointer.phase == Pointer::Phase::moved && has_moved) {
        deliver(ui, {.kind = Gesture::Kind::hover, .at = at});
        if (dragged_from_) {
            deliver(ui, {.kind = Gesture::Kind::drag, .at = *dragged_from_, .to = at});
        }
    } else if (pointer.phase == Pointer::Phase::cancelled) {
        deliver(ui, {.kind = Gesture::Kind::hover, .at = {-1, -1}});
    }
    return is_press;
}

bool Router::route_finger(Ui& ui, const screen::Pointer& pointer, bool is_spent) {
    const float row_pixels = columns_in_a_row * static_cast<float>(ui.device.cell_pixels) / ui.device.density;
    Touched touched = fingers.track(pointer, ui.now(), row_pixels);
    if (is_spent) {
        fingers.spend();
    }
    const Page* page = ui.top();
    for (Gesture& gesture : touched.gestures) {
        gesture.is_finger = true;
        if (ui.top() == page) {
            deliver(ui, std::move(gesture));
        }
    }
    return !touched.zoom || ui.act(*touched.zoom);
}

bool Router::route(Ui& ui, const screen::Wheel& wheel) {
    if (wheel.control) {
        return wheel.notches != 0 && ui.act(wheel.notches < 0 ? Action::zoom_in : Action::zoom_out);
    }
    deliver(ui, {.kind = Gesture::Kind::scroll, .at = mouse_, .step = {0, wheel.notches}});
    return true;
}

bool Router::route(Ui& ui, const screen::PadButton& button) {
    ui.device.is_gamepad = true;
    ui.device.is_typing = false;
    const Page* page = ui.top();
    const bool has_stopped = button.is_down && interrupt_top(ui);
    if (ui.top() != page) {
        return true;
    }
    if (const auto action = action_of(button.name)) {
        return button.is_down && ((has_stopped && action == Action::back) || ui.act(*action));
    }
    if (!is_direction(button.name)) {
        return false;
    }
    repeat.release(direction_pad);
    const auto tapped = pad_.change(button, ui.now());
    return !tapped || ui.act(*tapped);
}

bool Router::route(Ui& ui, const screen::ButtonPressed& button) {
    interrupt_top(ui);
    return ui.top() != nullptr && press_button(ui, button.id);
}

bool Router::route(Ui& ui, const screen::LineTyped& line) {
    ui.device.is_typing = true;
    interrupt_top(ui);
    if (ui.top() == nullptr) {
        return false;
    }
    const std::string text = trimmed(line.text);
    const std::string lowered = screen::lower_case(text);
    for (const screen::Button& button : ui.top()->words(ui).buttons) {
        if (lowered == button.id || lowered == screen::lower_case(button.label)) {
            return press_button(ui, button.id);
        }
    }
    const std::optional<Action> action = text.empty() ? Action::describe : action_named(text);
    if (ui.top()->on_line(ui, text) || (action && ui.act(*action))) {
        return true;
    }
    if (action != Action::describe) {
        ui.say(fmt::format("\"{}\" means nothing here.", screen::plain(screen::clip({{text}}, 40))));
    }
    for (std::string& reminder : ui.top()->introduction(ui)) {
        ui.say(std::move(reminder));
    }
    return false;
}

bool Router::route(Ui& ui, const screen::TextTyped& typed) {
    ui.top()->on_text(ui, as_one_line(typed.text));
    return true;
}

bool Router::route(Ui& ui, screen::Woken /*woken*/) {
    if (const auto pointed = pad_.take_due(ui.now())) {
        repeat.press(direction_pad, *pointed, ui.now(), ui.settings());
        ui.act(*pointed);
    } else if (const auto held = repeat.take_due(ui.now(), ui.settings())) {
        ui.act(*held);
    } else if (auto long_press = fingers.take_due(ui.now())) {
        long_press->is_finger = true;
        deliver(ui, *long_press);
    }
    if (Page* page = ui.top(); page != nullptr && page->wake_at(ui).value_or(ui.now() + 1) <= ui.now()) {
        page->on_time(ui);
    }
    return false;
}

void Router::note_new_top(screen::Time now) {
    repeat.stop();
    hotspots.clear();
    fingers.disown();
    dragged_from_.reset();
    stray_taps.note_change(now);
}

void Router::let_go() {
    dragged_from_.reset();
    repeat.stop();
    pad_ = {};
    fingers = {};
}

std::optional<screen::Time> Router::wake_at() const {
    return screen::sooner(repeat.wake_at(), screen::sooner(pad_.wake_at(), fingers.wake_at()));
}

void Router::deliver(Ui& ui, Gesture gesture) {
    if (ui.top() == nullptr) {
        return;
    }
    gesture.exactly = pointed_;
    for (const screen::Hotspot& hotspot : hotspots) {
        if (hotspot.area.contains(gesture.at)) {
            gesture.button = hotspot.button;
        }
    }
    if (gesture.kind == Gesture::Kind::tap && !gesture.button.empty()) {
        press_button(ui, gesture.button);
    } else {
        ui.top()->on_gesture(ui, gesture);
    }
}

}  // namespace wickdelve::ui
