// Finding creatures, making them, and summing up what they are like.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// The living creature on a cell, or null.
Actor* actor_at(Play& play, Point at);

/// Null if it has been removed. It may be dead.
Actor* find_actor(Play& play, std::optional<ActorId> id);

Cause caused_by(const Actor& actor);

Obstacles obstacles_of(Play& play);

/// Sums its traits again, after its kind, statuses, boons or pack have changed.
void sum_traits(Play& play, Actor& actor);

int max_health_of(const Play& play, const Actor& actor);
const Attack& attack_of(const Play& play, const Actor& actor);
bool is_guardian(const Play& play, const Actor& actor);
bool is_unaware(const Actor& actor);

Fighter fighter_of(const Play& play, const Actor& actor);

/// `holds`, for creatures that may be null.
bool conditions_hold(const Play& play, const Conditions& conditions, const Actor* self, const Actor* other);

/// The same, with a cell as `self`.
bool conditions_hold_at(const Play& play, const Conditions& conditions, Point cell, const Actor* other);

/// A monster with its own id, which is on no floor yet.
Actor make_monster(Play& play, MonsterId kind, Point at, Mind mind);

/// Adds a monster near `at` in the middle of a turn. Null if there is no room for it.
Actor* summon(Play& play, MonsterId kind, Point near);

/// Lets `summon` add monsters without moving the others. No reference to a monster may be held across it.
void make_room_for_births(Play& play);

}  // namespace wickdelve
