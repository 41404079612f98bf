// The replies of the bot protocol: a View as JSON.
#pragma once

#include "cli/bot_request.hpp"
#include "run/run.hpp"

namespace wickdelve::cli {

/// What a request caused, or a sentence on why nothing happened.
using Result = std::expected<Events, std::string>;

/// What only the reply to one kind of request holds.
struct Extras {
    std::optional<Command> to_forecast;
    std::optional<std::int64_t> snapshot;
};

/// The names that `observe` takes.
std::span<const std::string> reply_fields();

/// One line, without its end. Of the run it reads only the View, the origin and the hash.
std::string reply_text(const Run& run, const Result& result, const request::Observe& wanted = {},
                       const Extras& extras = {});

}  // namespace wickdelve::cli
