// `wickdelve replay`: watches a run file, or checks its log with no display.
#include <fmt/format.h>

#include "app/storage/run_editions.hpp"
#include "cli/files.hpp"
#include "cli/launch.hpp"
#include "cli/run_files.hpp"
#include "content/wording.hpp"
#include "run/playback/verify.hpp"

namespace wickdelve::cli {
namespace {

int verify_replay(const std::string& path, const std::shared_ptr<const Pack>& pack) {
    const auto run = read_run(path, *pack);
    if (!run) {
        return exit_bad_input;
    }
    const auto verified = verify_run(app::pack_for_run(pack, run->bytes), run->bytes);
    if (!verified) {
        return fail(fmt::format("{} {}", path, verified.error()));
    }
    fmt::print("ok: {}, {} matched, ending on {}\n", counted(verified->commands, "command"),
               counted(verified->hashes, "hash"), hash_digits(verified->hash));
    return exit_done;
}

}  // namespace

int run_replay(const ReplayOptions& options) {
    const std::shared_ptr<const Pack> pack = open_pack(options.packs);
    if (!pack) {
        return exit_bad_input;
    }
    if (options.verify) {
        return verify_replay(options.file, pack);
    }
    auto run = open_run(options.file, pack);
    if (!run) {
        return exit_bad_input;
    }
    return launch({.mode = app::Launch::Mode::replay, .pack = pack, .files = {std::move(*run)}}, options.ui);
}

}  // namespace wickdelve::cli
