#include "platform/window/devices/gamepads.hpp"

#include <utility>

namespace wickdelve::platform {
namespace {

using PadName = screen::PadButton::Name;

constexpr int pad_poll_ms = 16;
constexpr int pad_search_poll_ms = 250;
constexpr Uint64 pad_search_ms = 4000;

/// A stick lets go nearer the centre than it took hold, so that it does not chatter at the threshold.
constexpr int lean_to_press = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int lean_to_release = SDL_JOYSTICK_AXIS_MAX / 3;

std::vector<screen::PadButton> from_pad_button(const SDL_GamepadButtonEvent& event) {
    static const std::map<int, PadName> names{
        {SDL_GAMEPAD_BUTTON_SOUTH, PadName::south},
        {SDL_GAMEPAD_BUTTON_EAST, PadName::east},
        {SDL_GAMEPAD_BUTTON_WEST, PadName::west},
        {SDL_GAMEPAD_BUTTON_NORTH, PadName::north},
        {SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, PadName::left_shoulder},
        {SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, PadName::right_shoulder},
        {SDL_GAMEPAD_BUTTON_BACK, PadName::back},
        {SDL_GAMEPAD_BUTTON_START, PadName::start},
        {SDL_GAMEPAD_BUTTON_DPAD_UP, PadName::up},
        {SDL_GAMEPAD_BUTTON_DPAD_DOWN, PadName::down},
        {SDL_GAMEPAD_BUTTON_DPAD_LEFT, PadName::left},
        {SDL_GAMEPAD_BUTTON_DPAD_RIGHT, PadName::right},
        {SDL_GAMEPAD_BUTTON_LEFT_STICK, PadName::left_stick},
        {SDL_GAMEPAD_BUTTON_RIGHT_STICK, PadName::right_stick},
    };
    if (const auto found = names.find(event.button); found != names.end()) {
        return {{found->second, event.down}};
    }
    return {};
}

}  // namespace

void Gamepads::start() {
    if (!std::exchange(has_started_, true)) {
        SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    }
}

void Gamepads::look_for_new() {
    looking_until_ = SDL_GetTicks() + pad_search_ms;
}

int Gamepads::timeout() const {
    if (!open_.empty() && SDL_GetKeyboardFocus() != nullptr) {
        return pad_poll_ms;
    }
    return SDL_GetTicks() < looking_until_ ? pad_search_poll_ms : -1;
}

void Gamepads::poll() const {
    if (timeout() >= 0) {
        SDL_UpdateGamepads();
    }
}

std::vector<screen::PadButton> Gamepads::buttons(const SDL_Event& event) {
    switch (event.type) {
    case SDL_EVENT_GAMEPAD_ADDED:
        if (SDL_Gamepad* pad =
                open_.contains(event.gdevice.which) ? nullptr : SDL_OpenGamepad(event.gdevice.which)) {
            open_[event.gdevice.which] = pad;
        }
        return {};
    case SDL_EVENT_GAMEPAD_REMOVED:
        if (const auto gone = open_.extract(event.gdevice.which)) {
            SDL_CloseGamepad(gone.mapped());
        }
        return {};
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
        // The system has kept what was pressed while we were not polling, and that was meant for another
        // window.
        if (!open_.empty()) {
            SDL_UpdateGamepads();
            SDL_FlushEvents(SDL_EVENT_GAMEPAD_AXIS_MOTION, SDL_EVENT_GAMEPAD_BUTTON_UP);
            leaning_.clear();
        }
        return {};
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return from_pad_button(event.gbutton);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return from_axis(event.gaxis);
    default:
        return {};
    }
}

void Gamepads::lean(PadName name, int amount, std::vector<screen::PadButton>& changes) {
    if (amount > lean_to_press && leaning_.insert(name).second) {
        changes.push_back({name, true});
    } else if (amount < lean_to_release && leaning_.erase(name) > 0) {
        changes.push_back({name, false});
    }
}

std::vector<screen::PadButton> Gamepads::from_axis(const SDL_GamepadAxisEvent& axis) {
    std::vector<screen::PadButton> changes;
    switch (axis.axis) {
    case SDL_GAMEPAD_AXIS_LEFTX:
        lean(PadName::left, -axis.value, changes);
        lean(PadName::right, axis.value, changes);
        break;
    case SDL_GAMEPAD_AXIS_LEFTY:
        lean(PadName::up, -axis.value, changes);
        lean(PadName::down, axis.value, changes);
        break;
    case SDL_GAMEPAD_AXIS_LEFT_TRIGGER:
        lean(PadName::left_trigger, axis.value, changes);
        break;
    case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER:
        lean(PadName::right_trigger, axis.value, changes);
        break;
    default:
        break;
    }
    // A stick flicked across in one move lets go of one way before it presses the other.
    if (changes.size() == 2 && changes.front().is_down) {
        std::swap(changes.front(), changes.back());
    }
    return changes;
}

}  // namespace wickdelve::platform
