// The escape sequences of xterm and its many imitators: modified keys, the keypad and the mouse.
// A sequence is given without its leading Esc.
#pragma once

#include <optional>
#include <string>

#include "screen/input.hpp"

namespace wickdelve::platform {

/// A terminal's press of a key that is not a character.
screen::KeyDown named_key(std::string code);

bool is_whole_sequence(const std::string& sequence);

/// Nothing, if it means nothing to the game.
std::optional<screen::Input> decode_sequence(const std::string& sequence);

}  // namespace wickdelve::platform
