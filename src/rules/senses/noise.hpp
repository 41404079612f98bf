// Noise, which travels along paths, and scent, which stays where the player has been.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

struct Noise {
    Point at;
    int loudness = 0;
    std::optional<ActorId> maker;    ///< pays it no heed
    std::optional<Point> points_to;  ///< where hearers go, if not to the noise itself
};

void make_noise(Play& play, const Noise& noise);

/// The noise of the player's step, from the ground and from what the player wears.
void make_footfall(Play& play);

/// Adds the player's cell to the trail, or washes the trail away.
void leave_scent(Play& play);

/// Where the trail leads from a cell; none if it does not pass there.
std::optional<Point> follow_scent(const Play& play, Point nose);

}  // namespace wickdelve
