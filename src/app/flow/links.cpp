#include "app/flow/links.hpp"

#include <fmt/format.h>

#include "app/flow/kept_packs.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/replays.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "run/recording.hpp"

namespace wickdelve::app {
namespace {

File link_file(const Launch& launch) {
    return {"The link", launch.shared_replay.value_or("")};
}

}  // namespace

void follow_link(Session& session, const Then& then) {
    const Then watch = [&session, then] {
        watch_replay(session, link_file(session.launch));
        then();
    };
    const auto recording = read_recording(link_file(session.launch).bytes);
    const auto other = recording ? other_pack_needed(*recording, *session.packs.current) : std::nullopt;
    if (!other) {
        show_title(session, watch);
        return;
    }
    const Then ask_for_pack = [&session, then, other = *other] {
        tell_lines(session.ui, "The replay is of another game",
                   {fmt::format("This replay {}.", other.message), "",
                    how_to_change_pack(session.packs, session.host, other.pack)});
        then();
    };
    open_kept_pack(session, other->pack, watch,
                   [&session, ask_for_pack] { show_title(session, ask_for_pack); });
}

void watch_waiting_link(Session& session) {
    const File link = link_file(session.launch);
    const auto recording = read_recording(link.bytes);
    if (recording && !other_pack_needed(*recording, *session.packs.current)) {
        watch_replay(session, link);
    }
}

}  // namespace wickdelve::app
