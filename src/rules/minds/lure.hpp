// What monsters make of a lantern that has been set down.
//
// One that has no better idea where the player is walks to where the light begins, and stares. It counts as
// unaware, and sees nothing in the dark, so the rim of the light is where the player goes to work. That is
// why each monster is fooled only once, and never after it has been hurt: the trick opens a fight, and cannot
// be the whole of it.
#pragma once

#include "rules/minds/behaviours.hpp"

namespace wickdelve {

/// The cell of a lantern that lies open on the floor, if the monster can see it.
std::optional<Point> loose_lantern_seen_by(const Play& play, const Actor& monster);

/// Standing in the light of a lantern that has been set down, it sees badly into the dark.
bool is_light_blinded(const Play& play, const Actor& monster);

int stares_left(const Play& play, const Actor& monster);

/// For a monster that cannot sense the player. Returns whether the lantern has its attention.
bool heed_lantern(Play& play, Actor& monster);

/// For a monster that could sense the player. One that is staring takes a turn to look round, as a sleeper
/// does to wake, so the player has one step in the light. Returns whether this is that turn.
bool glances_round(Play& play, Actor& monster);

/// Something has given it more to think about.
void break_lure(Actor& monster);

/// The turn of a lured monster.
TurnUse follow_lure(Play& play, Actor& monster);

/// `timer` counts the turns for which it has had the lantern.
TurnUse steal_lantern(Play& play, Actor& monster, const behaviour::StealLantern& steal, int& timer);

}  // namespace wickdelve
