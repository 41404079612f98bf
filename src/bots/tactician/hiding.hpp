// When a sneak tries to lose its hunters, and when it stands and fights.
#pragma once

#include "bots/walking/goal_planner.hpp"

namespace wickdelve::bots {

class HidingPolicy {
public:
    /// Takes every View. False once hiding has failed, until the bot has been left alone for a while.
    bool holds(const View& view, const FloorNotes& notes, const GoalPlanner& goals);

private:
    int health_ = 0;
    int hunted_on_ = 0;
    int turns_hunted_ = 0;
    bool was_struck_ = false;
    bool is_exposed_ = false;
};

}  // namespace wickdelve::bots
