// Begins a fight with fire, while the monsters are still unaware and stand on something that will burn.
#pragma once

#include "bots/tactician/estimate.hpp"

namespace wickdelve::bots {

/// A bowl of the lantern or a spark that would take most of the health of those in view, and none of the
/// player's.
std::optional<Command> opening_fire(const View& view, const FloorNotes& notes, bool may_bowl);

}  // namespace wickdelve::bots
