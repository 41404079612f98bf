// `wickdelve play`: the title screen, or straight into the run that the options name.
#include "cli/files.hpp"
#include "cli/launch.hpp"
#include "cli/run_files.hpp"

namespace wickdelve::cli {

int run_play(const PlayOptions& options) {
    app::Launch what{.pack = open_pack(options.packs, options.edition), .daily = options.daily};
    if (!what.pack) {
        return exit_bad_input;
    }
    if (what.pack->name.empty()) {
        what.core = what.pack;
    }
    if (options.seed) {
        what.seed = std::to_string(*options.seed);
    }
    if (!options.calling.empty()) {
        if (!choose_calling(*what.pack, options.calling)) {
            return exit_bad_input;
        }
        what.calling = options.calling;
    }
    if (!options.winter.empty()) {
        if (!choose_winter(*what.pack, options.winter)) {
            return exit_bad_input;
        }
        what.winter = options.winter;
    }
    if (!options.load.empty()) {
        auto run = open_run(options.load, what.pack);
        if (!run) {
            return exit_bad_input;
        }
        what.files.push_back(std::move(*run));
    }
    if (options.watch) {
        what.watched = options.packs.back();
        what.watched_beneath.assign(options.packs.begin(), options.packs.end() - 1);
    }
    return launch(std::move(what), options.ui);
}

}  // namespace wickdelve::cli
