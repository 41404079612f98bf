// SDL's key events as positions and characters.
#pragma once

#include <SDL3/SDL.h>

#include <optional>

#include "screen/input.hpp"

namespace wickdelve::platform {

/// These differ for keys that were already queued when a text field opened or closed.
struct Typing {
    bool is_wanted = false;  ///< by the app
    bool is_on = false;      ///< so that SDL follows a key with its text
};

std::optional<screen::Input> keyboard_input(const SDL_Event& event, Typing typing);

screen::KeyLabels key_labels();

}  // namespace wickdelve::platform
