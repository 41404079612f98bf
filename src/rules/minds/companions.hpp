// How friends keep up with the player, or with the lantern, and go from floor to floor.
#pragma once

#include "rules/minds/behaviours.hpp"

namespace wickdelve {

/// Whether a friend would go as far as this for a fight.
bool is_within_leash(const Play& play, const Actor& companion, Point at);

/// It follows the light, and there is none on its cell or the next.
bool is_frozen(const Play& play, const Actor& monster);

/// A friend that is near enough, and free, to leave the floor with the player.
bool is_in_tow(const Play& play, const Actor& monster);

/// The turn of a friend with nothing else to do.
TurnUse follow_player(Play& play, Actor& companion);

TurnUse follow_light(Play& play, Actor& monster);

/// Tells the player, and stops a walk, when one who follows the light is no longer in tow.
void note_straggler(Play& play, Actor& monster);

/// Sets off a friend's `by_exit` triggers, if it has come near one.
void look_for_exit(Play& play, const Actor& monster);

/// The same for every friend in tow, as the player takes an exit.
void bring_friends_to_exit(Play& play);

/// Lifts the friends in tow off the floor that the player is leaving.
std::vector<Actor> gather_party(Play& play);

/// Puts them down round the player, on the new floor. Any for whom there is no room are lost.
void place_party(Play& play, std::vector<Actor> party);

}  // namespace wickdelve
