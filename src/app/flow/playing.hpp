// A run in play: its page, its turns, its menu and its last screen.
#pragma once

#include <string>

#include "run/run.hpp"
#include "ui/drawing/log.hpp"

namespace wickdelve::app {

struct Session;

/// What the log begins with.
struct Greeting {
    Events news;
    ui::Log earlier;  ///< of a run that has been played before
};

/// Under a new name, so that it replaces no other run.
void start_run(Session& session, Run run, const Greeting& greeting = {});

/// `file` must be locked, and hold the run.
void play_run(Session& session, Run run, const std::string& file, const Greeting& greeting = {});

/// These two need an open run, and close whatever is over its map.
void run_console_command(Session& session, ConsoleCommand order);
void replace_run(Session& session, Run run, const Events& news);

}  // namespace wickdelve::app
