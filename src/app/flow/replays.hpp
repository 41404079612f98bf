// Watching a replay, and taking over from it.
#pragma once

#include "app/flow/then.hpp"
#include "app/protocol.hpp"
#include "run/run.hpp"

namespace wickdelve::app {

struct Session;

/// `file` is a run or a link's recording. The viewer goes over whatever page is open.
void watch_replay(Session& session, const File& file, const Then& on_close = {});

/// Starts a practice run where a replay or the demo has got to. No run may be open.
void take_over(Session& session, Run run);

}  // namespace wickdelve::app
