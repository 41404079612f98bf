// What each behaviour makes a monster do.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// A fast monster goes again after `moved`, but not after `acted`.
enum class TurnUse : std::uint8_t { passed, moved, acted };

/// Tries the monster's behaviours in order, until one does not pass.
TurnUse behave(Play& play, Actor& monster);

/// Takes the step, or stands still if there is none.
TurnUse take_step(Play& play, Actor& monster, std::optional<Point> to);

}  // namespace wickdelve
