// Wakes the window for what SDL cannot wait on: signals, and input devices being plugged in.
#pragma once

#include <thread>

#include "platform/native/signals.hpp"

namespace wickdelve::platform {

/// A sleeping thread that pushes the events `signalled` and `device_plugged`.
class Doorbell {
public:
    Doorbell();
    Doorbell(const Doorbell&) = delete;
    Doorbell& operator=(const Doorbell&) = delete;
    ~Doorbell();

private:
    void listen();

    Signals signals_;
    Descriptor devices_;
    std::thread listener_;
};

}  // namespace wickdelve::platform
