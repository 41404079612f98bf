// Which commands the game accepts. That depends on the View alone, so a refusal never gives a secret away.
#pragma once

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve {

/// Why the command would be refused, as a sentence; none if it would be accepted.
std::optional<std::string> refusal(const View& view, const Command& command);

/// Every command that would be accepted. Aimed ones are listed only at visible monsters.
std::vector<Command> legal_commands(const View& view);

/// Whether the pack has a slot, or the lantern room, for the item.
bool has_room_for(const View& view, const ItemView& item);

/// The one thing that "use what is here" means on the player's cell: pick up, light the brazier or descend.
std::optional<Command> command_here(const View& view);

}  // namespace wickdelve
