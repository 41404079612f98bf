// The events that we add to SDL's own queue.
#pragma once

#include <SDL3/SDL.h>

namespace wickdelve::platform {

enum OwnEvent : Uint32 {
    signalled = SDL_EVENT_USER,  ///< the process was asked to end
    device_plugged,
    zoomed,
    file_chosen,  ///< its data is a path, to be freed
    chooser_failed,
};

/// From any thread. It wakes the main one.
inline void push_event(Uint32 type, void* data = nullptr) {
    SDL_Event event{};
    event.type = type;
    event.user.data1 = data;
    SDL_PushEvent(&event);
}

}  // namespace wickdelve::platform
