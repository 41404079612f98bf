#include "app/flow/replays.hpp"

#include <fmt/format.h>

#include "app/flow/closing.hpp"
#include "app/flow/exporting.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/playing.hpp"
#include "app/flow/session.hpp"
#include "app/storage/run_editions.hpp"
#include "run/playback/replay.hpp"
#include "ui/menus/viewer.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

/// A link has no snapshot, so its file is made by playing it to the end.
std::expected<std::string, std::string> file_of(const File& file, const Replay& replay,
                                                const std::shared_ptr<const Pack>& pack) {
    if (load_run(pack, file.bytes)) {
        return file.bytes;
    }
    Replay copy = Replay::open(pack, replay.recording()).value();
    copy.seek(copy.length());
    const Run end = copy.take_over();
    return save_run(Run{replay.recording().origin, end.log(), Game::resume(pack, end.world())});
}

ui::ReplayAccess access_to(Session& session, const File& file, const std::shared_ptr<Replay>& replay) {
    ui::ReplayAccess access{
        .view = [replay]() -> const View& { return replay->view(); },
        .position = [replay] { return replay->position(); },
        .step =
            [&session, replay] {
                Events events = replay->step();
                session.speaker.play(events, session.ui);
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
                export_file(session.requests, session.ui, replay->recording().origin,
                            file_of(file, *replay, replay->view().pack));
            },
    };
    for (const Replay::Arrival& arrival : replay->arrivals()) {
        access.floors.push_back({arrival.position, arrival.depth, arrival.region});
    }
    if (session.host.is_web()) {
        access.share = [&session, replay](ui::Ui&) {
            share_link(session.requests, session.ui, replay->recording());
        };
    }
    return access;
}

}  // namespace

void watch_replay(Session& session, const File& file, const Then& on_close) {
    const ui::Callback close = [on_close](ui::Ui&) {
        if (on_close) {
            on_close();
        }
    };
    auto opened = read_recording(file.bytes)
                      .transform_error([&](const LoadFailure& why) {
                          return fmt::format("{} {}.", file.name, why.message);
                      })
                      .and_then([&](Recording recording) {
                          const auto pack = pack_for_run(session.packs.current, recording);
                          return Replay::open(pack, std::move(recording));
                      });
    if (!opened) {
        tell_lines(session.ui, "The replay will not open", {opened.error()}, close);
        return;
    }
    const auto replay = std::make_shared<Replay>(std::move(*opened));
    ui::ReplayAccess access = access_to(session, file, replay);
    access.close = ui::closing(close);
    ui::open_viewer(session.ui, std::move(access));
    if (!replay->flaws().empty()) {
        tell_lines(session.ui, "Not all of it can be shown", replay->flaws());
    }
}

void take_over(Session& session, Run run) {
    start_run(
        session, std::move(run),
        {.news = {event::Message{"You take over. This is practice, so turns can be undone.", Tone::story}}});
}

}  // namespace wickdelve::app
