// Those who follow the player's light and have fallen behind, whom a walk would leave.
#pragma once

#include <set>

#include "ui/control/walk.hpp"

namespace wickdelve::ui {

class Stragglers {
public:
    /// What to ask before the walk, or nothing. One that goes to them, or for the lantern, leaves nobody.
    [[nodiscard]] std::optional<std::string> question_before(const View& view, const Walk& walk) const;

    /// The player has chosen to go on, and is not asked about these again until they have been in tow.
    void leave(const View& view);

    /// After each command.
    void review(const View& view);

private:
    std::set<int> left_;
};

}  // namespace wickdelve::ui
