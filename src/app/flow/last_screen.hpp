// The end of a run: the finale of a win, the run told back, and the ways on from there.
#pragma once

#include "app/flow/open_run.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::app {

struct Session;

/// For a run that has ended or, in a game that has scoring, been abandoned. `undo` may be empty.
void show_last_screen(Session& session, const SharedRun& playing, const ui::Callback& undo);

}  // namespace wickdelve::app
