// Plays sounds. An open audio device runs all the time, so it is opened for a sound and closed soon after.
#pragma once

#include <SDL3/SDL.h>

#include "app/protocol.hpp"

namespace wickdelve::platform {

class Speaker {
public:
    /// Over whatever is still playing. With no audio device it does nothing.
    void play(const app::Samples& sound);

    /// Milliseconds until `rest_if_silent` has something to do, or -1 for never.
    [[nodiscard]] int timeout() const;
    void rest_if_silent();

private:
    bool open();
    SDL_AudioStream* free_voice();

    SDL_AudioDeviceID device_ = 0;
    bool has_no_device_ = false;
    std::vector<SDL_AudioStream*> voices_;  ///< SDL mixes them
    Uint64 rest_at_ = 0;
};

}  // namespace wickdelve::platform
