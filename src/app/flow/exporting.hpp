// Runs that go out, as files and as links.
#pragma once

#include "app/flow/open_run.hpp"
#include "run/recording.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::app {

/// These two tell the player how it went.
void export_file(PendingRequests& requests, ui::Ui& ui, const Origin& origin,
                 std::expected<std::string, std::string> bytes);
void share_link(PendingRequests& requests, ui::Ui& ui, const Recording& recording);

/// For a menu: exports the run as it is when that is chosen.
ui::Callback exporting(PendingRequests& requests, const SharedRun& playing);

}  // namespace wickdelve::app
