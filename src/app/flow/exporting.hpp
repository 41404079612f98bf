// Runs that go out, as files, as links and as a line to paste.
#pragma once

#include "app/flow/open_run.hpp"
#include "run/recording.hpp"
#include "ui/menus/run_card.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::app {

struct Session;

/// These tell the player how it went. `advice` is what to do with the file.
void download_file(PendingRequests& requests, ui::Ui& ui, std::string name, std::string bytes,
                   std::string advice);
void export_file(PendingRequests& requests, ui::Ui& ui, const Origin& origin,
                 std::expected<std::string, std::string> bytes);
void share_link(PendingRequests& requests, ui::Ui& ui, const Recording& recording);
void copy_result(Session& session, const ui::RunCard& card);

/// For a menu: exports the run as it is when that is chosen.
ui::Callback exporting(PendingRequests& requests, const SharedRun& playing);

}  // namespace wickdelve::app
