// Tells a maker which triggers and effects a turn came to, and what stopped those that did not happen.
#pragma once

#include "rules/game.hpp"

namespace wickdelve::making {

/// Plays the command on `game`. web/workshop/game/messages.ts has the shape of the JSON.
std::string trace_json(Game game, const Command& command);

}  // namespace wickdelve::making
