// A walk that goes on by itself, and what stops it.
#pragma once

#include <map>

#include "assist/assist.hpp"
#include "ui/control/sightings.hpp"
#include "view/event.hpp"

namespace wickdelve::ui {

struct Walk {
    enum class Purpose : std::uint8_t { explore, travel, stairs, chosen_stair };

    Purpose purpose = Purpose::explore;
    Point goal;               ///< of travel
    bool explores = false;    ///< towards the goal, while no way to it is known
    bool goes_close = false;  ///< past what sleeps, since the player has been warned and has asked again
    int steps = 0;
    std::map<std::pair<Point, Point>, int> times_stepped;  ///< from a cell, in a direction
};

/// A fire that is seen from one cell and forgotten at the next can send a walk to and fro, so it gives up on
/// a step that it has taken twice already. Exploring stops once before a long way back, if the stairs are
/// known.
Advice next_step(const View& view, Walk& walk, Sightings& sightings);

/// It has arrived, or the next step needs a decision. So does going down, so a walk to the stairs ends on
/// them.
bool is_over(const View& view, const Walk& walk);

/// A threat, a wound, a warning, a sign to read, or another floor.
/// A foe that comes back into view is no reason, if it `is_old_news`.
bool calls_for_a_halt(const Events& events, bool is_old_news);

}  // namespace wickdelve::ui
