// The list of finished runs, and what can be done with each.
#pragma once

namespace wickdelve::app {

struct Session;

void show_history(Session& session);

}  // namespace wickdelve::app
