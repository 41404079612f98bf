// The game as lines of text, for screen readers and pipes: a line in, and what happened out.
#pragma once

#include "platform/native/app_runner.hpp"

namespace wickdelve::platform {

ExitResult run_in_text(app::Launch launch);

}  // namespace wickdelve::platform
