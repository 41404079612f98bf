// Which setting a press of the lantern key chooses.
#pragma once

#include "assist/assist.hpp"

namespace wickdelve::ui {

/// The brightest setting of a turn is the one that counts. So a round of presses goes down first and turns
/// back at each end, and never passes through a setting brighter than it must.
class LanternKey {
public:
    Advice next(const View& view);

    /// One setting up. The next press then starts a new round.
    Advice brighter(const View& view);

    /// As `brighter`, but from the brightest setting it goes round as `next` does. In a terminal the press
    /// may be the plain key under Caps Lock, which must be able to reach every setting.
    Advice brighter_or_round(const View& view);

private:
    int last_turn_ = -1;
    int step_ = -1;
    int turned_back_at_ = -1;
};

}  // namespace wickdelve::ui
