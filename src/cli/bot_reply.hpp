// The replies of the bot protocol: a View as JSON.
#pragma once

#include "run/run.hpp"

namespace wickdelve::cli {

/// What a request caused, or a sentence on why nothing happened.
using Result = std::expected<Events, std::string>;

/// One line, without its end. Of the run it reads only the View, the seed and the hash.
std::string reply_text(const Run& run, const Result& result, const std::optional<Command>& to_forecast = {});

}  // namespace wickdelve::cli
