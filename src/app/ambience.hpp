// The quiet bed of sound under a floor: a drone and a draught, which sour as dread rises, and a stray note.
// It comes in swells that overlap, and only a turn starts one, so it dies away when the player stops.
#pragma once

#include "app/protocol.hpp"

namespace wickdelve {
struct View;
}

namespace wickdelve::app {

class Ambience {
public:
    /// The next swell, if the last is fading. `volume` is in percent.
    std::optional<Samples> after_turn(const View& view, screen::Time now, int volume);

private:
    screen::Time next_at_ = 0;
};

}  // namespace wickdelve::app
