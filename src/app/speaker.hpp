// The sounds that go out with the next frame.
#pragma once

#include "app/ambience.hpp"
#include "app/sounds.hpp"
#include "ui/ui.hpp"

namespace wickdelve::app {

struct Speaker {
    bool is_present = false;  ///< a terminal has none
    std::vector<Samples> queued;
    Ambience ambience;

    /// At the volume in the settings.
    void play(const Events& events, const ui::Ui& ui) {
        if (is_present) {
            queued = sounds_for(events, ui.settings().volume);
        }
    }

    /// With the sound of the floor under it.
    void play_turn(const Events& events, const View& view, const ui::Ui& ui) {
        play(events, ui);
        if (auto swell =
                is_present ? ambience.after_turn(view, ui.now(), ui.settings().volume) : std::nullopt) {
            queued.push_back(std::move(*swell));
        }
    }
};

}  // namespace wickdelve::app
