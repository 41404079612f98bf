// The title screen's demo: the tactician at play, on seeds that nobody chose. Nothing of it is saved.
#pragma once

namespace wickdelve::app {

struct Session;

void show_demo(Session& session);

}  // namespace wickdelve::app
