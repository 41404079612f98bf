// The commands as a fixed list of numbered actions, for programs that learn to play.
// A released number never changes. The lantern's settings come last, since their count is the pack's.
#pragma once

#include <expected>

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve::cli {

/// Any beyond these have no action.
constexpr int numbered_slots = 26;
constexpr int numbered_boons = 5;
constexpr int numbered_options = 12;

int count_actions(const Pack& pack);

/// In order: "move n", "bowl", "use 3".
std::vector<std::string> action_names(const Pack& pack);

/// The action that a legal command comes under, whatever its target.
std::optional<int> action_of(const Command& command);

/// What the action means now. One that is aimed goes at the nearest foe that it can.
std::expected<Command, std::string> command_for_action(const View& view, int action);

}  // namespace wickdelve::cli
