// Closing the open run: its last write, its place in the history, and what is asked if either fails.
#include "app/flow/session.hpp"
#include "run/day.hpp"
#include "ui/menus/pause.hpp"

namespace wickdelve::app {
namespace {

void close_run(Session& session, const Open& playing, const Then& then) {
    if (session.playing == playing) {
        playing->save->on_written = {};
        session.requests.store(Storage::Verb::unlock, playing->save->file());
        session.playing.reset();
    }
    then();
}

void close_after(Session& session, const Open& playing, bool is_ending, const Then& then) {
    const OnSaved finish = [=, &session](const std::optional<std::string>& failure) {
        session.is_closing_run = false;
        if (!failure) {
            close_run(session, playing, then);
            return;
        }
        ui::open_unsaved(session.ui,
                         {.cause = *failure,
                          .export_run = exporting(session, playing),
                          .retry = [=, &session](ui::Ui&) { close_after(session, playing, is_ending, then); },
                          .leave = [=, &session](ui::Ui&) { close_run(session, playing, then); }});
    };
    session.is_closing_run = true;
    if (is_ending && !playing->is_in_history) {
        retire_run(session, playing, finish);
    } else {
        playing->save->flush(finish);
    }
}

}  // namespace

void retire_run(Session& session, const Open& playing, const OnSaved& then) {
    playing->save->retire(playing->name, day_of(session.unix_ms()),
                          [playing, then](const std::optional<std::string>& failure) {
                              playing->is_in_history = !failure;
                              then(failure);
                          });
}

void leave_run(Session& session, const Then& then) {
    if (const Open playing = session.playing) {
        close_after(session, playing, playing->save->run.is_over(), then);
    } else {
        then();
    }
}

void abandon_run(Session& session, const Then& then) {
    const Open playing = session.playing;
    close_after(session, playing, true, then);
}

}  // namespace wickdelve::app
