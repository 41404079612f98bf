// The title screen, with the runs that it offers to go on with.
#pragma once

#include <string>

#include "app/flow/then.hpp"
#include "run/run.hpp"

namespace wickdelve::app {

struct Session;

void show_title(Session& session, const Then& then = {});

/// Asks for a calling, over the title. But a link that is reloaded in the middle of its run offers Continue,
/// and not a second run of the same seed.
void offer_seed(Session& session, RunMode mode, const std::string& seed, const Then& then);

}  // namespace wickdelve::app
