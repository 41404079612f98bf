// The first screen that a command line or a link leads to, and the way out of the program.
#pragma once

#include "app/flow/then.hpp"

namespace wickdelve::app {

struct Session;

/// Does what the command line or the link asked for, and then `then`.
void follow_launch(Session& session, const Then& then);

/// Ends the program once all is written or, in a browser, goes to the title.
void quit(Session& session);

}  // namespace wickdelve::app
