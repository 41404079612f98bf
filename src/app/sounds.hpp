// Short sounds for what the player perceives, synthesised on the spot.
#pragma once

#include "app/protocol.hpp"
#include "view/event.hpp"

namespace wickdelve::app {

/// To be played together: each kind of sound once, and only the few that matter most. `volume` is in percent.
std::vector<Samples> sounds_for(const Events& events, int volume);

}  // namespace wickdelve::app
