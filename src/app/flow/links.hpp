// The replay in the page's address. It stays there until a run is opened, and may wait for its pack.
#pragma once

#include "app/flow/then.hpp"

namespace wickdelve::app {

struct Session;

/// Shows it over the title screen of its pack, or says which pack to drop.
void follow_link(Session& session, const Then& then);

/// After a pack has been dropped: shows the replay, if there is one and it is of that pack.
void watch_waiting_link(Session& session);

}  // namespace wickdelve::app
