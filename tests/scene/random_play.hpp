// Games played by chance, for the tests of what must hold whatever a player does.
#pragma once

#include <functional>

#include "rules/game.hpp"

namespace wickdelve {

/// The number in an environment variable, which is how the long forms of these tests are asked for.
int number_from_environment(const char* name, int otherwise);

/// Plays `commands` legal commands over many short games. Each starts on a real floor of any depth, with any
/// items and boons, beside a monster, so that the rare rules are met. `play` must carry the command out.
void play_at_random(int commands, const std::function<void(Game&, const Command&)>& play,
                    int edition = latest_edition);

}  // namespace wickdelve
