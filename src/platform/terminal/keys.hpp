// Reads keys and the mouse from the terminal. ncurses names the keys that terminfo lists; sequences.hpp
// reads the rest, and the mouse, since ncurses merges reports that arrive together and so loses clicks.
#pragma once

#include <optional>

#include "screen/input.hpp"

namespace wickdelve::platform {

/// The next input that has already arrived. Characters come as text if `wants_text`.
std::optional<screen::Input> read_input(bool wants_text);

}  // namespace wickdelve::platform
