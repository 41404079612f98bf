// The turn's state machine: the player acts, the world answers, and the player may act again.
#pragma once

#include "rules/play.hpp"
#include "rules/player/actions.hpp"
#include "view/command.hpp"

namespace wickdelve {

/// The command must be one that `refusal` accepts.
void play_turn(Play& play, const Command& command);

/// The two halves of a turn, which a forecast looks between.
ActionCost play_command(Play& play, const Command& command);
void answer_command(Play& play, ActionCost cost);

/// What stands before and after every command, and every console command.
void begin_command(Play& play, bool takes_turn);
void end_command(Play& play);

}  // namespace wickdelve
