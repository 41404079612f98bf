// Closing the open run: its last write, its place in the history, and what is asked if either fails.
#pragma once

#include "app/clock.hpp"
#include "app/flow/open_run.hpp"
#include "app/flow/then.hpp"

namespace wickdelve::app {

struct Session;

/// Saves and closes the open run, if there is one, and then goes on. If it cannot be saved, the player
/// decides.
void leave_run(Session& session, const Then& then);

/// As `leave_run`, and the run ends. One must be open.
void abandon_run(Session& session, const Then& then);

/// Puts it in the history, and leaves it open.
void retire_run(const SharedRun& playing, const Clock& clock, const OnSaved& then);

}  // namespace wickdelve::app
