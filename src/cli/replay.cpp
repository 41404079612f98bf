// `wickdelve replay`: watches a run file, or checks its log with no display.
#include "cli/files.hpp"
#include "cli/launch.hpp"
#include "cli/verify.hpp"

namespace wickdelve::cli {

int run_replay(const ReplayOptions& options) {
    auto run = options.verify ? read_run(options.file) : open_run(options.file, core_pack());
    if (!run) {
        return exit_bad_input;
    }
    if (options.verify) {
        return verify_replay(*run, core_pack());
    }
    return launch({.mode = app::Launch::Mode::replay, .files = {std::move(*run)}}, options.ui);
}

}  // namespace wickdelve::cli
