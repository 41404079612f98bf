// Statuses that come and go.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Never shortens one that the creature already has.
void inflict(Play& play, Actor& actor, StatusId status, int turns);

/// With none named, ends every harmful one.
void cure(Play& play, Actor& actor, StatusId status);

/// After the creature's own turn, so that a status of one turn always costs it one.
void wear_off_statuses(Play& play, Actor& actor);

}  // namespace wickdelve
