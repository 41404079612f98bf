// A walk that goes on by itself, and what stops it.
#pragma once

#include "assist/assist.hpp"
#include "view/event.hpp"

namespace wickdelve::ui {

struct Walk {
    enum class Purpose : std::uint8_t { explore, travel, stairs };

    Purpose purpose = Purpose::explore;
    Point goal;  ///< of travel
    int steps = 0;
};

Advice next_step(const View& view, const Walk& walk);

/// It has arrived, or the next step needs a decision. So does going down, so a walk to the stairs ends on
/// them.
bool is_over(const View& view, const Walk& walk);

/// A threat, a wound, a warning, a sign to read, or another floor.
bool calls_for_a_halt(const Events& events);

}  // namespace wickdelve::ui
