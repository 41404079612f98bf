// All that the app holds from launch to quit.
//
// A flow is the way through one part of the game: the title, starting a run, playing it, closing it. Each is
// a header and a source in this folder, and opens pages of the ui with callbacks that lead to other flows.
// A function that can lead to another screen takes the Session. Any other takes only the parts that it needs.
#pragma once

#include "app/app.hpp"
#include "app/clock.hpp"
#include "app/flow/open_run.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/reloading.hpp"
#include "app/flow/roaming.hpp"
#include "app/speaker.hpp"
#include "app/storage/profile.hpp"
#include "ui/ui.hpp"

namespace wickdelve::app {

struct Session {
    Launch launch;
    Host host;
    Clock clock;
    Random random;  ///< for seeds and file names, never for play
    Speaker speaker;
    Packs packs;
    Watch watch;
    PendingRequests requests;
    Profile profile{requests};
    ui::Ui ui;
    SharedRun playing;                 ///< null unless a run is open
    std::shared_ptr<Roaming> roaming;  ///< null unless a map is being walked
    bool is_quitting = false;

    void clear_screen() {
        ui.clear();
        roaming.reset();
    }
};

}  // namespace wickdelve::app
