// Special attacks, and the announcing of them: a heavy one marks its cells a turn ahead.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// These say whether the monster found a use for its behaviour at `index`, and so spent its turn.
bool try_cast(Play& play, Actor& monster, const behaviour::Cast& cast, int index);
bool try_charge(Play& play, Actor& monster, const behaviour::Charge& charge, int index);

/// Lets go what it announced, once the player has had a turn to answer.
void release_wind_up(Play& play, Actor& monster);

std::optional<Threat> threat_of(const Play& play, const Actor& monster);

}  // namespace wickdelve
