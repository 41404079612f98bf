// Wakes the window for what SDL cannot wait on: signals, and input devices being plugged in.
#pragma once

#include <SDL3/SDL.h>

#include <thread>

#include "platform/native/signals.hpp"
#include "platform/window/events.hpp"

namespace wickdelve::platform {

/// A sleeping thread that pushes the events `signalled` and `device_plugged`.
class Waker {
public:
    Waker();
    Waker(const Waker&) = delete;
    Waker& operator=(const Waker&) = delete;
    ~Waker();

    /// SDL_WaitEvent wakes every three seconds to look at D-Bus. This returns only when X11 has an event or
    /// the bell rings, but on any other desktop it is false at once.
    bool sleep_until_event(SDL_Window* window) const;

    /// Pushes the event and ends the sleep, from any thread.
    void ring(OwnEvent event) const;

private:
    void listen();

    Signals signals_;
    Descriptor devices_;
    Descriptor bell_;
    std::thread listener_;
};

}  // namespace wickdelve::platform
