#include "platform/window/devices/pointer.hpp"

namespace wickdelve::platform {
namespace {

using PointerPhase = screen::Pointer::Phase;
using PointerKind = screen::Pointer::Kind;

screen::Pointer pointer_at(SDL_FPoint cell, PointerPhase phase, PointerKind kind, int finger = 0) {
    return {phase, kind, finger, cell.x, cell.y};
}

std::optional<screen::Input> from_button(const SDL_MouseButtonEvent& button, bool is_control_down,
                                         const WindowSurface& surface) {
    if (button.button != SDL_BUTTON_LEFT && button.button != SDL_BUTTON_RIGHT) {
        return std::nullopt;
    }
    // Ctrl and a click is a Mac's right click.
    const bool is_left = button.button == SDL_BUTTON_LEFT && !is_control_down;
    return pointer_at(surface.cell_under_mouse(button.x, button.y),
                      button.down ? PointerPhase::down : PointerPhase::up,
                      is_left ? PointerKind::left_button : PointerKind::right_button);
}

std::optional<screen::Input> from_finger(const SDL_TouchFingerEvent& touch, PointerPhase phase,
                                         const WindowSurface& surface) {
    // A finger on a touchpad is already moving the mouse.
    if (SDL_GetTouchDeviceType(touch.touchID) != SDL_TOUCH_DEVICE_DIRECT) {
        return std::nullopt;
    }
    return pointer_at(surface.cell_under_finger(touch.x, touch.y), phase, PointerKind::finger,
                      static_cast<int>(touch.fingerID));
}

}  // namespace

std::optional<screen::Input> PointerReader::input(const SDL_Event& event, const WindowSurface& surface) {
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        is_control_down_ = (event.key.mod & SDL_KMOD_CTRL) != 0;
        return std::nullopt;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        is_control_down_ = false;
        return std::nullopt;
    case SDL_EVENT_MOUSE_MOTION:
        return pointer_at(surface.cell_under_mouse(event.motion.x, event.motion.y), PointerPhase::moved,
                          PointerKind::left_button);
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        return pointer_at({-1, -1}, PointerPhase::moved, PointerKind::left_button);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return from_button(event.button, is_control_down_, surface);
    case SDL_EVENT_MOUSE_WHEEL:
        return from_wheel(event.wheel);
    case SDL_EVENT_FINGER_DOWN:
        return from_finger(event.tfinger, PointerPhase::down, surface);
    case SDL_EVENT_FINGER_MOTION:
        return from_finger(event.tfinger, PointerPhase::moved, surface);
    case SDL_EVENT_FINGER_UP:
        return from_finger(event.tfinger, PointerPhase::up, surface);
    case SDL_EVENT_FINGER_CANCELED:
        return from_finger(event.tfinger, PointerPhase::cancelled, surface);
    default:
        return std::nullopt;
    }
}

std::optional<screen::Input> PointerReader::from_wheel(const SDL_MouseWheelEvent& wheel) {
    unspent_scroll_ -= wheel.y;
    const int notches = static_cast<int>(unspent_scroll_);
    unspent_scroll_ -= static_cast<float>(notches);
    if (notches == 0) {
        return std::nullopt;
    }
    return screen::Wheel{notches, is_control_down_};
}

}  // namespace wickdelve::platform
