// Who is behind a harm that comes by way of something else. Terrain that does not last, and a creature's
// ailments, remember who started them and pass that on to what they set off. Only the cause of a death reads
// it.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// None if it was nobody's doing.
std::optional<Culprit> culprit_of(Play& play, const Cause& cause);

/// What one part of a creature's traits causes. If that is a status, whoever gave it is to blame.
Cause caused_by_part(const Play& play, const Actor& actor, const Traits* part);

/// ", lit by the Cellarer", to follow "killed by burning oil". Empty if nobody is to blame.
std::string blame_for(Play& play, const Cause& cause, ElementId element);

}  // namespace wickdelve
