// SDL's mouse and touch events, in cells.
#pragma once

#include "platform/window/window_surface.hpp"

namespace wickdelve::platform {

class PointerReader {
public:
    std::optional<screen::Input> input(const SDL_Event& event, const WindowSurface& surface);

private:
    std::optional<screen::Input> from_wheel(const SDL_MouseWheelEvent& wheel);

    float unspent_scroll_ = 0;      ///< a touchpad scrolls in fractions of a notch
    bool is_control_down_ = false;  ///< as of this event. SDL_GetModState is as of the last in the queue
};

}  // namespace wickdelve::platform
