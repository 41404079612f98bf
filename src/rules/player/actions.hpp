// What each of the player's commands does.
#pragma once

#include "rules/play.hpp"
#include "view/command.hpp"

namespace wickdelve {

/// How much time a command took. `stairs` is a turn after which the old floor gets no answer.
enum class ActionCost : std::uint8_t { free, step, action, stairs };

/// The command must be one that `refusal` accepts.
ActionCost perform(Play& play, const Command& command);

}  // namespace wickdelve
