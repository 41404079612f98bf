#include "app/flow/history.hpp"

#include <fmt/format.h>

#include "app/flow/archives.hpp"
#include "app/flow/exporting.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/replays.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "app/flow/town.hpp"
#include "content/wording.hpp"
#include "ui/menus/history.hpp"

namespace wickdelve::app {
namespace {

using UseReplay = std::function<void(const File&, const Recording&)>;

ui::History::Use with_replay(Session& session, const UseReplay& use) {
    return [&session, use](const ui::PastRun& run) {
        session.requests.read(run.file, [&session, name = run.file, use](const Stored& file) {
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

/// All but the runs.
ui::History history_actions(Session& session) {
    const UseReplay watch = [&session](const File& file, const Recording&) { watch_replay(session, file); };
    const UseReplay share = [&session](const File&, const Recording& recording) {
        share_link(session.requests, session.ui, recording);
    };
    const UseReplay hand_over = [&session](const File& file, const Recording& recording) {
        export_file(session.requests, session.ui, recording.origin, file.bytes);
    };
    const auto delete_runs = [&session](const std::vector<std::string>& files, ui::History::OnDeleted then) {
        remove_from_history(
            session.requests, files, [&ui = session.ui, then = std::move(then)](const Removal& removal) {
                then(removal.gone);
                if (removal.failure) {
                    tell_lines(ui, "A run could not be deleted", {capitalised(*removal.failure) + "."});
                } else {
                    ui.say("Deleted.");
                }
            });
    };
    return {.replay = with_replay(session, watch),
            .same_seed =
                [&session](const ui::PastRun& run) {
                    choose_calling(session, RunMode::descent, run.card.seed,
                                   {.winter = run.card.winter, .edition = run.card.played_edition()});
                },
            .copy_result = [&session](const ui::PastRun& run) { copy_result(session, run.card); },
            .share = session.host.is_web() ? with_replay(session, share) : ui::History::Use{},
            .export_run = with_replay(session, hand_over),
            .export_all = [&session](ui::Ui&) { export_archive(session); },
            .day = [&session](int days) { return session.clock.days_ago(days); },
            .delete_runs = delete_runs};
}

}  // namespace

void show_history(Session& session) {
    list_history(session.requests, [&session](RunList list) {
        if (list.failure) {
            tell_lines(session.ui, "The history cannot be listed", {capitalised(*list.failure) + "."});
            return;
        }
        credit_runs(session, list.runs);
        ui::History history = history_actions(session);
        history.edition = session.packs.current->edition;
        history.elsewhere = sort_out_other_packs(*session.packs.current, list.runs);
        for (StoredRun& run : list.runs) {
            if (run.card) {
                history.runs.push_back({std::move(run.file), std::move(*run.card)});
            } else {
                ++history.unreadable;
            }
        }
        ui::open_history(session.ui, std::move(history));
    });
}

}  // namespace wickdelve::app
