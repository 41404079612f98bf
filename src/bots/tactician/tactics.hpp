// Chooses an action in a fight, by forecasting each one that might help and weighing how it leaves things.
#pragma once

#include "bots/judgement/gear.hpp"
#include "bots/tactician/fight_costs.hpp"

namespace wickdelve::bots {

/// What the bot wants besides winning the fight.
struct Priorities {
    const DistanceField* from_goal = nullptr;
    double pull = 0;     ///< the worth of each step towards that goal
    double resolve = 1;  ///< how much of the fight it means to stay for
    bool uses_terrain = true;
    bool may_set_down = true;
    std::optional<Point> blocked_at;  ///< by a foe that blows will not shift
    bool will_recharge = false;       ///< a cold brazier is near, so charges are cheap
};

Command choose_tactic(const View& view, const FloorNotes& notes, const GearChooser& kit,
                      const FightCosts& costs, const Priorities& priorities);

/// The kinds that an unknown item might be.
std::vector<const Item*> possible_kinds(const View& view, const ItemView& item);

}  // namespace wickdelve::bots
