#include "run/playback/verify.hpp"

#include <fmt/format.h>

#include "run/playback/timeline.hpp"
#include "run/recording.hpp"

namespace wickdelve {

std::expected<Verified, std::string> verify_run(const std::shared_ptr<const Pack>& pack,
                                                std::string_view bytes) {
    const auto recording = read_recording(bytes);
    if (!recording) {
        return std::unexpected{recording.error().message};
    }
    if (const auto other = other_pack_needed(*recording, *pack)) {
        return std::unexpected{other->message};
    }
    const Log& log = recording->log;
    Verified verified{.hash = log.back().end_hash};
    const auto allowance = std::make_shared<ReadLimits>();
    for (const Segment& segment : log) {
        const auto sound =
            Timeline::open(pack, recording->origin, segment, allowance).and_then([](Timeline timeline) {
                return timeline.check([](int, const Game&) {});
            });
        if (!sound && log.size() == 1) {
            return std::unexpected{sound.error()};
        }
        if (!sound) {
            return std::unexpected{fmt::format("has {} segments, and segment {} {}", log.size(),
                                               &segment - log.data() + 1, sound.error())};
        }
        verified.commands += segment.count;
        verified.hashes += static_cast<int>(segment.hashes.size()) + 1;
    }
    // Loading holds the snapshot to the same last hash that the log has just given.
    if (const auto run = load_run(pack, bytes); !run) {
        return std::unexpected{run.error().message};
    }
    return verified;
}

}  // namespace wickdelve
