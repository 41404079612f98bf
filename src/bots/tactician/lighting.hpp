// Which lantern setting the moment calls for.
#pragma once

#include "bots/walking/errands.hpp"

namespace wickdelve::bots {

class Lamplore {
public:
    /// The game must have a lantern.
    SettingId choose(const View& view, const Chart& chart, const Errands& errands, bool is_fighting);

private:
    [[nodiscard]] bool can_bear_dark(const View& view, bool is_needed);

    bool is_calming_ = false;  ///< it keeps a flame until its dread has drained
};

}  // namespace wickdelve::bots
