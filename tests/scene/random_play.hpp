// Games played by chance, for the tests of what must hold whatever a player does.
#pragma once

#include <functional>

#include "rules/game.hpp"

namespace wickdelve {

/// The number in an environment variable, which is how the long forms of these tests are asked for.
int number_from_environment(const char* name, int otherwise);

/// The player's statuses, boons and gear, and the turn's messages, for the report of a failure.
std::string circumstances_of(const View& before, const Events& events);

/// Plays `commands` legal commands over many short games. Each starts on a real floor of any depth, with any
/// items and boons, beside a monster, so that the rare rules are met. `play` must carry the command out.
/// WICKDELVE_FIRST_SEED goes straight to the game in which something failed.
void play_at_random(int commands, const std::function<void(Game&, const Command&)>& play,
                    int edition = latest_edition);

}  // namespace wickdelve
