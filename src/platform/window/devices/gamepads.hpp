// Gamepads. SDL can only poll them, so they are polled only while one is plugged in and the window has the
// focus, and for a moment after a new device appears.
#pragma once

#include <SDL3/SDL.h>

#include <map>
#include <set>
#include <vector>

#include "screen/input.hpp"

namespace wickdelve::platform {

class Gamepads {
public:
    /// Finding them is slow, so it waits until the first frame is up. Later calls do nothing.
    void start();
    void look_for_new();

    /// Milliseconds until the next `poll`, or -1 for never.
    [[nodiscard]] int timeout() const;
    void poll() const;

    std::vector<screen::PadButton> buttons(const SDL_Event& event);

private:
    /// Treats one way along an axis as a button.
    void lean(screen::PadButton::Name name, int amount, std::vector<screen::PadButton>& changes);
    std::vector<screen::PadButton> from_axis(const SDL_GamepadAxisEvent& axis);

    bool has_started_ = false;
    Uint64 looking_until_ = 0;
    std::map<SDL_JoystickID, SDL_Gamepad*> open_;
    std::set<screen::PadButton::Name> leaning_;
};

}  // namespace wickdelve::platform
