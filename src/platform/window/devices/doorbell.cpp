#include "platform/window/devices/doorbell.hpp"

#include <sys/inotify.h>

#include <array>
#include <csignal>

#include "platform/window/events.hpp"

namespace wickdelve::platform {

Doorbell::Doorbell() : devices_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    ::inotify_add_watch(devices_.number(), "/dev/input", IN_CREATE);
    listener_ = std::thread{[this] { listen(); }};
}

Doorbell::~Doorbell() {
    std::raise(SIGTERM);  // caught like any other, which ends the thread
    listener_.join();
}

void Doorbell::listen() {
    while (!signals_.take()) {
        std::array<char, 1U << 12U> notices{};
        if (signals_.wait(devices_.number(), -1) &&
            ::read(devices_.number(), notices.data(), notices.size()) > 0) {
            push_event(device_plugged);
        }
    }
    push_event(signalled);
}

}  // namespace wickdelve::platform
