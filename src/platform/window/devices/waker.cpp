#include "platform/window/devices/waker.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

#include <array>
#include <csignal>

namespace wickdelve::platform {
namespace {

/// From the Xlib that SDL has loaded, so that the game needs none to build, or to run elsewhere.
int ask_xlib(const char* function, void* display) {
    static SDL_SharedObject* const xlib = SDL_LoadObject("libX11.so.6");
    const auto ask =
        xlib == nullptr ? nullptr : reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib, function));
    return ask == nullptr ? -1 : ask(display);
}

}  // namespace

Waker::Waker()
    : devices_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)), bell_(::eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {
    ::inotify_add_watch(devices_.number(), "/dev/input", IN_CREATE);
    listener_ = std::thread{[this] { listen(); }};
}

Waker::~Waker() {
    std::raise(SIGTERM);  // caught like any other, which ends the thread
    listener_.join();
}

bool Waker::sleep_until_event(SDL_Window* window) const {
    void* display =
        SDL_GetPointerProperty(SDL_GetWindowProperties(window), SDL_PROP_WINDOW_X11_DISPLAY_POINTER, nullptr);
    const int connection = display == nullptr ? -1 : ask_xlib("XConnectionNumber", display);
    if (connection < 0 || !bell_.is_open()) {
        return false;
    }
    eventfd_t old_rings = 0;
    ::eventfd_read(bell_.number(), &old_rings);
    SDL_Event queued;
    if (SDL_PeepEvents(&queued, 1, SDL_PEEKEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) == 0 &&
        ask_xlib("XPending", display) == 0) {
        std::array watched{pollfd{connection, POLLIN, 0}, pollfd{bell_.number(), POLLIN, 0}};
        ::poll(watched.data(), watched.size(), -1);
    }
    return true;
}

void Waker::ring(OwnEvent event) const {
    push_event(event);
    ::eventfd_write(bell_.number(), 1);
}

void Waker::listen() {
    while (!signals_.take()) {
        std::array<char, 1U << 12U> notices{};
        if (signals_.wait(devices_.number(), -1) &&
            ::read(devices_.number(), notices.data(), notices.size()) > 0) {
            ring(OwnEvent::device_plugged);
        }
    }
    ring(OwnEvent::signalled);
}

}  // namespace wickdelve::platform
