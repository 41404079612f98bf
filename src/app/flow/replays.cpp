// The history, and the replays that it and other screens lead to.
#include <fmt/format.h>

#include "app/flow/session.hpp"
#include "content/wording.hpp"
#include "run/playback/replay.hpp"
#include "ui/menus/history.hpp"
#include "ui/menus/viewer.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

/// A link has no snapshot, so its file is made by playing it to the end.
std::string file_of(const File& file, const Replay& replay, const std::shared_ptr<const Pack>& pack) {
    if (load_run(pack, file.bytes)) {
        return file.bytes;
    }
    Replay copy = Replay::open(pack, replay.recording()).value();
    copy.seek(copy.length());
    const Run end = copy.take_over();
    return save_run(Run{replay.recording().origin, end.log(), Game::resume(pack, end.world())}).value();
}

ui::ReplayAccess access_to(Session& session, const File& file, const std::shared_ptr<Replay>& replay) {
    ui::ReplayAccess access{
        .view = [replay]() -> const View& { return replay->view(); },
        .position = [replay] { return replay->position(); },
        .step =
            [&session, replay] {
                Events events = replay->step();
                play_sounds(session, events);
                return events;
            },
        .seek = [replay](int position) { return replay->seek(position); },
        .length = replay->length(),
        .caption = "replay of seed " + replay->recording().origin.seed,
        .take_over =
            [&session, replay](ui::Ui&) {
                leave_run(session, [&session, replay] { take_over(session, replay->take_over()); });
            },
        .export_run =
            [&session, file, replay](ui::Ui&) {
                export_file(session, replay->recording().origin, file_of(file, *replay, session.pack));
            },
    };
    for (const Replay::Arrival& arrival : replay->arrivals()) {
        access.floors.push_back({arrival.position, arrival.depth});
    }
    if (session.is_web()) {
        access.share = [&session, replay](ui::Ui&) { share_link(session, replay->recording()); };
    }
    return access;
}

using UseReplay = std::function<void(const File&, const Recording&)>;

ui::Callback with_replay(Session& session, const std::string& name, const UseReplay& use) {
    return [&session, name, use](ui::Ui&) {
        session.requests.read(name, [&session, name, use](const Stored& file) {
            const auto recording = read_recording(file.bytes);
            if (file.result != Stored::Result::done) {
                tell_lines(session, "The replay is not there", {name + " could not be read."});
            } else if (!recording) {
                tell_lines(session, "The replay will not open",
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
        share_link(session, recording);
    };
    const UseReplay hand_over = [&session](const File& file, const Recording& recording) {
        export_file(session, recording.origin, file.bytes);
    };
    return {.card = card,
            .replay = with_replay(session, name, watch),
            .same_seed = [&session,
                          seed = card.seed](ui::Ui&) { choose_calling(session, RunMode::descent, seed); },
            .share = session.is_web() ? with_replay(session, name, share) : ui::Callback{},
            .export_run = with_replay(session, name, hand_over)};
}

}  // namespace

void watch_replay(Session& session, const File& file, const Then& on_close) {
    const ui::Callback close = [on_close](ui::Ui&) {
        if (on_close) {
            on_close();
        }
    };
    auto opened =
        read_recording(file.bytes)
            .transform_error(
                [&](const LoadFailure& why) { return fmt::format("{} {}.", file.name, why.message); })
            .and_then([&](Recording recording) { return Replay::open(session.pack, std::move(recording)); });
    if (!opened) {
        tell_lines(session, "The replay will not open", {opened.error()}, close);
        return;
    }
    const auto replay = std::make_shared<Replay>(std::move(*opened));
    ui::ReplayAccess access = access_to(session, file, replay);
    access.close = ui::closing(close);
    ui::open_viewer(session.ui, std::move(access));
    if (!replay->flaws().empty()) {
        tell_lines(session, "Not all of it can be shown", replay->flaws());
    }
}

void take_over(Session& session, Run run) {
    start_run(session, std::move(run),
              {event::Message{"You take over. This is practice, so turns can be undone.", Tone::story}});
}

void show_history(Session& session) {
    list_history(session.requests, [&session](RunList list) {
        if (list.failure) {
            tell_lines(session, "The history cannot be listed", {capitalised(*list.failure) + "."});
            return;
        }
        std::vector<StoredRun>& shelved = list.runs;
        const std::vector<std::string> elsewhere = sort_out_other_packs(session, shelved);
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
