// Exporting everything as one file, and taking such a file in. Importing adds, and never replaces.
#pragma once

#include "app/flow/then.hpp"
#include "app/protocol.hpp"

namespace wickdelve::app {

struct Session;

void export_archive(Session& session);
void import_archive(Session& session, const File& file, const Then& then);

}  // namespace wickdelve::app
