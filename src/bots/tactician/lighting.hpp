// Which lantern setting the moment calls for.
#pragma once

#include "bots/tactician/fight_costs.hpp"
#include "bots/walking/goal_planner.hpp"

namespace wickdelve::bots {

/// What the dread of so many turns in the dark costs, in points of health.
double cost_of_dark(const View& view, double turns);

/// The setting at which a fight costs clearly less than at `usual`, or else `usual`.
SettingId setting_for_fight(const View& view, const FloorNotes& notes, const FightCosts& fight,
                            SettingId usual);

class LanternChooser {
public:
    /// One that `is_stealthy` drains its dread while it is alone, to have the more darkness in company.
    explicit LanternChooser(bool is_stealthy) : is_stealthy_{is_stealthy} {}

    /// The game must have a lantern.
    SettingId choose(const View& view, const FloorNotes& notes, const GoalPlanner& goals, bool is_fighting);

    /// Whether the dark could be kept for some turns yet, with no shade coming.
    [[nodiscard]] static bool can_hide(const View& view);

private:
    [[nodiscard]] bool can_bear_dark(const View& view, bool is_needed, bool is_relief_near = false);

    bool is_stealthy_;
    bool is_calming_ = false;  ///< it keeps a flame until its dread has drained
};

}  // namespace wickdelve::bots
