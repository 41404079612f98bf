#include "cli/launch.hpp"

#include "cli/files.hpp"
#include "platform/terminal/terminal.hpp"
#include "platform/text/text.hpp"
#include "platform/window/window.hpp"

namespace wickdelve::cli {
namespace {

platform::ExitResult run_front_end(app::Launch what, Interface ui) {
    if (ui == Interface::text) {
        return platform::run_in_text(std::move(what));
    }
    if (ui == Interface::window || (ui == Interface::automatic && platform::find_display())) {
        return platform::run_in_window(std::move(what));
    }
    return platform::run_in_terminal(std::move(what));
}

}  // namespace

int launch(app::Launch what, Interface ui) {
    const platform::ExitResult ending = run_front_end(std::move(what), ui);
    return ending ? exit_done : fail(ending.error());
}

}  // namespace wickdelve::cli
