// Going on with a saved run, and what is offered when its file is in use, damaged or from an edited pack.
#pragma once

#include <string>

#include "app/flow/playing.hpp"
#include "app/flow/then.hpp"

namespace wickdelve::app {

struct Session;

void resume_run(Session& session, const std::string& file, const Then& then = {});

/// What the log says when the run in `bytes` is opened with `pack`.
Greeting welcome_back(const std::shared_ptr<const Pack>& offered, const std::string& bytes);

}  // namespace wickdelve::app
