// The game in a terminal, through ncurses.
#pragma once

#include "platform/native/session.hpp"

namespace wickdelve::platform {

Ending run_in_terminal(app::Launch launch);

}  // namespace wickdelve::platform
