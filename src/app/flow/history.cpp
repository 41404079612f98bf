#include "app/flow/history.hpp"

#include <fmt/format.h>

#include "app/flow/exporting.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/replays.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "content/wording.hpp"
#include "ui/menus/history.hpp"

namespace wickdelve::app {
namespace {

using UseReplay = std::function<void(const File&, const Recording&)>;

ui::Callback with_replay(Session& session, const std::string& name, const UseReplay& use) {
    return [&session, name, use](ui::Ui&) {
        session.requests.read(name, [&session, name, use](const Stored& file) {
            const auto recording = read_recording(file.bytes);
            if (file.result != Stored::Result::done) {
                tell_lines(session.ui, "The replay is not there", {name + " could not be read."});
            } else if (!recording) {
                tell_lines(session.ui, "The replay will not open",
                           {fmt::format("{} {}.", name, recording.error().message)});
            } else {
                use({name, file.bytes}, *recording);
            }
        });
    };
}

ui::PastRun past_run(Session& session, const std::string& name, const ui::RunCard& card) {
    const UseReplay watch = [&session](const File& file, const Recording&) { watch_replay(session, file); };
    const UseReplay share = [&session](const File&, const Recording& recording) {
        share_link(session.requests, session.ui, recording);
    };
    const UseReplay hand_over = [&session](const File& file, const Recording& recording) {
        export_file(session.requests, session.ui, recording.origin, file.bytes);
    };
    return {.card = card,
            .replay = with_replay(session, name, watch),
            .same_seed = [&session,
                          seed = card.seed](ui::Ui&) { choose_calling(session, RunMode::descent, seed); },
            .share = session.host.is_web() ? with_replay(session, name, share) : ui::Callback{},
            .export_run = with_replay(session, name, hand_over)};
}

}  // namespace

void show_history(Session& session) {
    list_history(session.requests, [&session](RunList list) {
        if (list.failure) {
            tell_lines(session.ui, "The history cannot be listed", {capitalised(*list.failure) + "."});
            return;
        }
        std::vector<StoredRun>& shelved = list.runs;
        const std::vector<std::string> elsewhere = sort_out_other_packs(*session.packs.current, shelved);
        std::vector<ui::PastRun> runs;
        for (const StoredRun& run : shelved) {
            if (run.card) {
                runs.push_back(past_run(session, run.file, *run.card));
            }
        }
        ui::open_history(session.ui, runs, static_cast<int>(shelved.size() - runs.size()), elsewhere);
    });
}

}  // namespace wickdelve::app
