// Carries out console commands. None takes a turn.
#pragma once

#include <expected>

#include "content/atlas/atlas.hpp"
#include "rules/console/console_command.hpp"
#include "rules/play.hpp"

namespace wickdelve {

/// Done, or why not as a sentence. A refusal may leave the world half changed.
using ConsoleResult = std::expected<void, std::string>;

ConsoleResult run_console_command(Play& play, ConsoleCommand order);

/// Builds it ahead of the player, with a passage all round so that it cuts nothing off.
ConsoleResult build_vault(Play& play, const Vault& vault);

/// Makes a map the floor at this depth, whether or not the pack's own floors use it.
void visit_map(Play& play, const DrawnMap& drawn);

}  // namespace wickdelve
