// A forecast in words: who is hurt and by how much, who dies, where each ends up, and what catches.
#pragma once

#include "forecast/outcome.hpp"
#include "screen/text.hpp"
#include "view/command.hpp"

namespace wickdelve::ui {

/// "Hits the rat for 2–3: it ends 3 east and may die. Leaves flames on 2 cells." Harm to the player comes
/// first.
screen::Text account_of(const View& view, const Command& command, const Outcome& outcome);

/// What the player's next blow at the monster would do besides wound it. Empty if nothing, or if it is out of
/// reach.
std::string side_effects_of_blow(const View& view, const MonsterView& monster);

/// What the player is told of red cells after each turn: what staying would cost and which steps are safe, or
/// else which steps are not. Empty if no red cell is that near.
std::string red_cells_line(const View& view);

/// "hits marked cells: 8–11", or "hits you: 8–11" if the player stands on one. Empty if it does no damage.
std::string threat_line(const View& view, const MonsterView& monster);

}  // namespace wickdelve::ui
