// The game in a terminal, through ncurses.
#pragma once

#include "platform/native/app_runner.hpp"

namespace wickdelve::platform {

ExitResult run_in_terminal(app::Launch launch);

}  // namespace wickdelve::platform
