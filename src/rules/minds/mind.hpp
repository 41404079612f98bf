// The five states of mind, and what moves a monster from one to another. It knows only what it has sensed.
//
// A monster that is asleep or wandering is unaware of the player. Light, noise, scent or a wound makes it
// aware, and noticing takes its turn, which is the player's warning. It hunts while it senses the player,
// and searches round the last place that it did until its patience runs out. It flees when a behaviour or an
// effect makes it.
//
// That is a foe. It hunts another monster in the same way, while that is the nearer enemy (targets.cpp). A
// friend or a neutral hunts only while it sees an enemy, and pays no heed to noise, scent or the lantern.
//
// On its turn (monster_turn.cpp) it first lands any attack that it has announced (wind_up.cpp). Otherwise it
// thinks, and then tries its behaviours in order (behaviours.cpp). If none takes the turn, it does the plain
// thing for its state of mind.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// A monster that is hurt does not lurk, keep to its post or lower its guard, so it cannot be picked off.
bool is_hurt(const Play& play, const Actor& monster);

/// Whether it can tell, right now, where the player is.
bool senses_player(Play& play, const Actor& monster);

/// Looks, sniffs and loses patience, at the start of its turn.
void think(Play& play, Actor& monster);

void hear(Play& play, Actor& monster, Point noise);

/// It has been hurt, by `attacker` if that is not null.
void provoke(Play& play, Actor& monster, const Actor* attacker);

void sway_mind(Play& play, Actor& monster, Mind mind, int turns, Point goal);

void start_fleeing(Actor& monster, int turns);

/// Unmasks the ambushers that the player has come near. They show before they strike.
void spring_ambushes(Play& play);

/// The brightest light that it has a line to, if there is one.
std::optional<Point> brightest_light(Play& play, const Actor& monster);

}  // namespace wickdelve
