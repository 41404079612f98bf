// Where the cursor starts when something is aimed, and where it goes next.
#pragma once

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// The command with the cursor on a cell. On a foe, it takes any line that reaches it.
Command pointed_at(const View& view, const Command& command, Point cursor);

/// The likeliest first: foes that it reaches, the awake before the unaware, and those that it hurts without
/// hurting the player before the rest. Then, for what is aimed at the next cell, each cell that it would
/// change. The lantern goes not at foes but towards them.
std::vector<Point> targets_for(const View& view, const Command& aimed, bool is_adjacent);

}  // namespace wickdelve::ui
