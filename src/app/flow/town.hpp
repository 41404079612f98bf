// What lasts between runs: the windows that runs light, and the winters that wins open.
//
// A run's card says what it did, and the town is the sum of the cards. So a history from before there was a
// town earns its windows too. The sum is kept in progress.json, and outlasts the history.
#pragma once

#include "app/flow/open_run.hpp"
#include "app/flow/then.hpp"
#include "app/storage/run_lists.hpp"
#include "ui/menus/town/town.hpp"

namespace wickdelve::app {

struct Session;

ui::Town town_of(const Session& session);

/// Credits the open run with what it has done so far. Returns a message for each window that is new.
Events light_windows(Session& session, const OpenRun& playing);

/// Credits each of these runs that is of the current pack.
void credit_runs(Session& session, std::span<const StoredRun> history);

/// The same for the whole history, which is read only while no window is lit.
void credit_history(Session& session, const Then& then);

void show_town(Session& session);

}  // namespace wickdelve::app
