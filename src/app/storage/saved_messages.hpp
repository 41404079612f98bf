// The end of a run's message log, which is saved in its file so that it is there again after a reload.
#pragma once

#include <string>
#include <string_view>

#include "ui/drawing/log.hpp"

namespace wickdelve::app {

/// The run file's "messages", as JSON.
std::string messages_text(const ui::Log& log);

/// Empty if the run file has none, or they are damaged: the run is whole without them.
ui::Log messages_in(std::string_view run_file);

}  // namespace wickdelve::app
