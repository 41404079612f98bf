#include "cli/verify.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "content/wording.hpp"
#include "run/verify.hpp"

namespace wickdelve::cli {

int verify_replay(const app::File& run, const std::shared_ptr<const Pack>& pack) {
    const auto verified = verify_run(pack ? pack : core_pack(), run.bytes);
    if (!verified) {
        return fail(fmt::format("{} {}", run.name, verified.error()));
    }
    fmt::print("ok: {}, {} matched, ending on {}\n", counted(verified->commands, "command"),
               counted(verified->hashes, "hash"), hash_digits(verified->hash));
    return exit_done;
}

}  // namespace wickdelve::cli
