// Everything that the game foretells comes from here, and here it comes from playing the real rules:
//
//     View -> an imagined World -> the command, then what is already under way -> Outcome
//
// The world is imagined from the View alone, so a forecast cannot give away a secret. "Under way" is
// announced attacks, fuses, spreading fire, gas about to ignite, and statuses that tick or end. It is never
// what a monster may yet choose to do. A new effect is forecast with no code here; a new piece of state needs
// a field in the View, and a line in imagined/imagination.cpp.
//
// The headers of this folder show no World, so the interface and the bots may include them.
#pragma once

#include <optional>

#include "forecast/outcome.hpp"
#include "view/command.hpp"

namespace wickdelve {

/// The command must be one that `refusal` accepts.
Outcome forecast(const View& view, const Command& command);

/// `forecast(view, command).at_once` for a move, without the cost of the rest of the turn.
Aftermath forecast_blow(const View& view, const command::Move& move);

struct Detonation {
    int turns = 0;  ///< that the player then has to get clear
    Aftermath aftermath;
};

/// If the command lights a fuse: what that does in the end, should nobody move.
std::optional<Detonation> detonation_of(const View& view, const Command& command);

}  // namespace wickdelve
