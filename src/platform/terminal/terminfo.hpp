// Finds the best description of the terminal that the machine has, and starts ncurses with it.
#pragma once

#include <expected>
#include <string>

namespace wickdelve::platform {

std::expected<void, std::string> start_curses();

}  // namespace wickdelve::platform
