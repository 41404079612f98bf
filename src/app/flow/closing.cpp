#include "app/flow/closing.hpp"

#include "app/flow/exporting.hpp"
#include "app/flow/session.hpp"
#include "ui/menus/pause.hpp"

namespace wickdelve::app {
namespace {

void close_run(Session& session, const SharedRun& playing, const Then& then) {
    if (session.playing == playing) {
        playing->save->on_written = {};
        playing->save->log = nullptr;
        session.requests.store(Storage::Verb::unlock, playing->save->file());
        session.playing.reset();
    }
    then();
}

void close_after(Session& session, const SharedRun& playing, bool is_ending, const Then& then) {
    const OnSaved finish = [=, &session](const std::optional<std::string>& failure) {
        playing->is_closing = false;
        if (!failure) {
            close_run(session, playing, then);
            return;
        }
        ui::open_unsaved(session.ui,
                         {.cause = *failure,
                          .export_run = exporting(session.requests, playing),
                          .retry = [=, &session](ui::Ui&) { close_after(session, playing, is_ending, then); },
                          .leave = [=, &session](ui::Ui&) { close_run(session, playing, then); }});
    };
    playing->is_closing = true;
    if (is_ending && !playing->is_in_history) {
        retire_run(playing, session.clock, finish);
    } else {
        playing->save->flush(finish);
    }
}

}  // namespace

void retire_run(const SharedRun& playing, const Clock& clock, const OnSaved& then) {
    playing->save->retire(playing->name, clock.today(),
                          [playing, then](const std::optional<std::string>& failure) {
                              playing->is_in_history = !failure;
                              then(failure);
                          });
}

void leave_run(Session& session, const Then& then) {
    if (const SharedRun playing = session.playing) {
        close_after(session, playing, playing->save->run.is_over(), then);
    } else {
        then();
    }
}

void abandon_run(Session& session, const Then& then) {
    const SharedRun playing = session.playing;
    close_after(session, playing, true, then);
}

}  // namespace wickdelve::app
