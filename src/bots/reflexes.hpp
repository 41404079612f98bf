// What even a thoughtless player does: drinks when low, and heeds the game's warning about gas.
#pragma once

#include "bots/judgement/gear.hpp"
#include "bots/walking/floor_notes.hpp"

namespace wickdelve::bots {

/// When health is low, a known remedy, or else any unknown drink.
std::optional<Command> drink_when_low(const View& view, const GearChooser& kit);

/// Keeps the lantern as it began, but for gas.
class PlainLantern {
public:
    /// What must be done to the lantern before `next`, if anything.
    std::optional<Command> tend(const View& view, const FloorNotes& notes, const Command& next);

private:
    int set_on_ = -1;
};

}  // namespace wickdelve::bots
