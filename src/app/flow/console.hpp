// The practice console: every console command that the pack allows, as one list to search or as words to
// type.
#pragma once

#include <expected>
#include <functional>
#include <string_view>

#include "run/run.hpp"

namespace wickdelve::app {

struct Session;

/// For the open run or roam. Given words, it does what they name, or lists what they could mean.
std::function<void(std::string_view)> console_for(Session& session);

/// What a console command caused, or why it was refused.
Events console_news(const std::expected<Events, std::string>& result);

}  // namespace wickdelve::app
