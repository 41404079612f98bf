// The run that is being played, with its save and its page.
#pragma once

#include "app/storage/autosave.hpp"
#include "run/playback/rewind.hpp"

namespace wickdelve::ui {
class PlayPage;
}

namespace wickdelve::app {

/// Its menus and its pending writes share it, so it outlives being closed.
struct OpenRun {
    std::shared_ptr<Autosave> save;
    std::string name;  ///< that it will have in the history
    ui::PlayPage* page = nullptr;
    Rewind rewind;
    bool is_in_history = false;
    bool is_closing = false;                ///< its last write is under way, so it must take no more turns
    std::optional<screen::Time> warned_at;  ///< that saving fails; none while it works
};

using SharedRun = std::shared_ptr<OpenRun>;

}  // namespace wickdelve::app
