// Where each monster is willing to go, and the steps that take it to a place or away from one.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// The cells that a creature like this one enters by choice. Good until another kind's are asked for.
const BitGrid& walkable_for(Play& play, const Actor& actor);

/// Works out the ways of the floor's monsters now, on arrival, so that no turn has to scan the whole map.
void prepare_paths(Play& play);

/// After a tile has changed.
void update_paths(Play& play, Point at);

/// Whether the monster can step there now, and is willing to.
bool may_step(Play& play, const Actor& monster, Point to);

/// The next cell on a shortest way, or as near as it can get. It looks no further than `limit` steps.
std::optional<Point> step_to(Play& play, const Actor& monster, Point goal, int limit);

/// The same, going around other monsters; none if there is no way around.
std::optional<Point> step_around_allies(Play& play, const Actor& monster, Point goal);

/// None if it is cornered.
std::optional<Point> step_away(Play& play, const Actor& monster, Point danger);

std::optional<Point> step_at_random(Play& play, const Actor& monster);

}  // namespace wickdelve
