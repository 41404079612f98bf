// Files that come in, by a chooser or a drop.
#pragma once

#include "app/protocol.hpp"

namespace wickdelve::app {

struct Session;

void choose_files(Session& session);
void open_dropped(Session& session, const FilesDropped& dropped);

}  // namespace wickdelve::app
