// The sounds that go out with the next frame.
#pragma once

#include "app/sounds.hpp"
#include "ui/ui.hpp"

namespace wickdelve::app {

struct Speaker {
    bool is_present = false;  ///< a terminal has none
    std::vector<Samples> queued;

    /// At the volume in the settings.
    void play(const Events& events, const ui::Ui& ui) {
        if (is_present) {
            queued = sounds_for(events, ui.settings().volume);
        }
    }
};

}  // namespace wickdelve::app
