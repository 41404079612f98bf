// The game in a window, through SDL.
#pragma once

#include "platform/native/app_runner.hpp"

namespace wickdelve::platform {

/// Connects to the desktop's display, or says why no window can be shown.
std::expected<void, std::string> find_display();

ExitResult run_in_window(app::Launch launch);

}  // namespace wickdelve::platform
