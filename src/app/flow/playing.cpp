#include "app/flow/playing.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/flow/closing.hpp"
#include "app/flow/console.hpp"
#include "app/flow/exporting.hpp"
#include "app/flow/last_screen.hpp"
#include "app/flow/launching.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "app/flow/town.hpp"
#include "content/field_names.hpp"
#include "rules/record/deeds.hpp"
#include "ui/drawing/play_screen.hpp"
#include "ui/menus/pause.hpp"
#include "ui/play/play.hpp"
#include "ui/words/options.hpp"

namespace wickdelve::app {
namespace {

/// The console lists every map and monster, so a game that hides Practice keeps it from a replay that is
/// taken over.
bool has_console(const Session& session, const Run& run) {
    return run.is_practice() &&
           (session.watch.is_on || !run.view().pack->laws.words.is_hidden(MenuEntry::practice));
}

constexpr screen::Time unsaved_reminder = 60'000;

/// A run that goes on here is one of this pack's, whatever the pack was called, and under --watch is
/// practice.
Run fitted_to_session(const Session& session, Run run) {
    Origin origin = run.origin();
    origin.pack = session.packs.current->name;
    origin.mode = session.watch.is_on && !run.is_over() ? RunMode::practice : origin.mode;
    if (origin == run.origin()) {
        return run;
    }
    Run fitted{std::move(origin), run.log(), Game::resume(run.view().pack, run.world())};
    fitted.item_letters = run.item_letters;
    return fitted;
}

void note(ui::Ui& ui, const OpenRun& playing, std::string text, Tone tone) {
    playing.page->screen().log.add(text, tone, playing.save->run.view().turn);
    ui.say(std::move(text));
}

/// In the log and not in a dialog, so that the game goes on.
void report_write(Session& session, const std::optional<std::string>& failure) {
    OpenRun& playing = *session.playing;
    if (failure && (!playing.warned_at || session.clock.now - *playing.warned_at >= unsaved_reminder)) {
        playing.warned_at = session.clock.now;
        note(session.ui, playing,
             fmt::format("The run could not be saved: {}. Export it from the menu.", *failure), Tone::danger);
    } else if (!failure && std::exchange(playing.warned_at, std::nullopt)) {
        note(session.ui, playing, "The run is being saved again.", Tone::good);
    }
}

ui::Callback going_to_title(Session& session) {
    return [&session](ui::Ui&) { leave_run(session, [&session] { show_title(session); }); };
}

void undo(Session& session, const SharedRun& playing) {
    session.ui.pop_to(*playing->page);
    Run& run = playing->save->run;
    const auto undone = playing->rewind.undo(run);
    if (undone) {
        playing->is_in_history = false;
        playing->save->note_change(session.clock.now);
    }
    const std::string said = undone ? fmt::format("Back to turn {}.", run.view().turn) : undone.error();
    playing->page->witness(session.ui, {event::Message{said, Tone::faint}});
}

ui::Callback undoing(Session& session, const SharedRun& playing) {
    return playing->save->run.is_practice() ? [&session, playing](ui::Ui&) { undo(session, playing); }
                                            : ui::Callback{};
}

void show_pause(Session& session, const SharedRun& playing) {
    const auto abandon = [&session, playing](ui::Ui&) {
        abandon_run(session, [&session, playing] {
            if (playing->save->run.world().chronicle.empty()) {
                show_title(session);
            } else {
                show_last_screen(session, playing, {});
            }
        });
    };
    const ui::Callback console = [&session](ui::Ui&) { console_for(session)(""); };
    ui::open_pause(session.ui,
                   {.card = card_of(playing->save->run),
                    .terms = ui::terms_of(playing->save->run.view()),
                    .save_failure = playing->save->failure(),
                    .undo = undoing(session, playing),
                    .console = has_console(session, playing->save->run) ? console : ui::Callback{},
                    .export_run = exporting(session.requests, playing),
                    .to_title = going_to_title(session),
                    .quit = session.host.is_web() ? ui::Callback{} : [&session](ui::Ui&) { quit(session); },
                    .abandon = abandon});
}

/// After the run has changed by something other than a command.
void return_to_map(Session& session, const SharedRun& playing, const Events& events) {
    session.ui.pop_to(*playing->page);
    if (playing->save->run.is_over()) {
        show_last_screen(session, playing, undoing(session, playing));
    } else {
        playing->page->witness(session.ui, events);
    }
}

std::expected<Events, std::string> take_turn(Session& session, const SharedRun& playing,
                                             const Command& command) {
    Autosave& save = *playing->save;
    const int depth = save.run.view().depth;
    if (session.watch.before_turn) {
        session.watch.before_turn(save.run, command);
    }
    const auto count_deeds = [&save] { return deeds_done(*save.run.view().pack, save.run.world()).size(); };
    const std::size_t deeds = count_deeds();
    auto events = save.run.act(command);
    if (!events) {
        return events;
    }
    if (save.run.is_over() || count_deeds() > deeds) {
        std::ranges::move(light_windows(session, *playing), std::back_inserter(*events));
    }
    session.speaker.play_turn(*events, save.run.view(), session.ui);
    save.note_change(session.clock.now);
    // A death in practice may yet be undone, so it goes into the history only when the run is left.
    if (save.run.is_over() && !save.run.is_practice()) {
        retire_run(playing, session.clock,
                   [](const auto&) {});  // a failure is met again, and told, on leaving
    } else if (save.run.is_over() || save.run.view().depth != depth) {
        save.note_change(session.clock.now, 0);  // not a flush: the turn's messages are yet to be logged
    }
    return events;
}

void on_run_action(Session& session, const SharedRun& playing, ui::Action action) {
    if (action == ui::Action::menu) {
        show_pause(session, playing);
    } else if (action == ui::Action::undo) {
        undo(session, playing);
    } else if (action == ui::Action::quit) {
        quit(session);
    }
}

}  // namespace

void start_run(Session& session, Run run, const Greeting& greeting) {
    const std::string file = run_file(new_run_name(session.clock.unix_ms(), session.random.next()));
    session.requests.store(Storage::Verb::lock, file);
    play_run(session, std::move(run), file, greeting);
    session.playing->save->note_change(session.clock.now);
    session.playing->save->flush();
}

void play_run(Session& session, Run run, const std::string& file, const Greeting& greeting) {
    const std::optional<std::string> name = name_in_runs(file);
    const SharedRun playing = std::make_shared<OpenRun>(
        OpenRun{.save = std::make_shared<Autosave>(session.requests,
                                                   fitted_to_session(session, std::move(run)), file),
                .name = name ? *name : new_run_name(session.clock.unix_ms(), session.random.next())});
    const Run& open = playing->save->run;
    // A finished run in a file of the player's own is only being looked at.
    playing->is_in_history = open.is_over() && !name;
    playing->save->on_written = [&session](const auto& failure) { report_write(session, failure); };
    session.playing = playing;
    const Origin& origin = open.origin();
    session.profile.edit_progress([origin, last_run = name ? file : ""](Progress& progress) {
        Progress::Played& played = progress.entry_for(origin.pack);
        played.last_run = last_run.empty() ? played.last_run : last_run;
        played.last_calling = origin.calling;
        played.is_newcomer = played.is_newcomer && origin.mode == RunMode::practice;
    });
    if (std::exchange(session.launch.shared_replay, std::nullopt)) {
        session.requests.send(ForgetLink{});
    }

    session.clear_screen();
    playing->page = &ui::open_play(
        session.ui,
        {.view = [playing]() -> const View& { return playing->save->run.view(); },
         .act = [&session, playing](const Command& command) { return take_turn(session, playing, command); },
         .on_action = [&session, playing](ui::Action action) { on_run_action(session, playing, action); },
         .on_end = [&session, playing] { show_last_screen(session, playing, undoing(session, playing)); },
         .console = has_console(session, open) ? console_for(session) : nullptr,
         .item_letters = open.item_letters,
         .keep_item_letters =
             [playing](std::string letters) { playing->save->run.item_letters = std::move(letters); },
         .caption =
             fmt::format("{} {}{}", origin.mode == RunMode::descent ? "seed" : enum_name(origin.mode),
                         origin.seed, origin.winter > 0 ? fmt::format(", winter {}", origin.winter) : ""),
         .can_undo = open.is_practice()});
    playing->page->screen().log = greeting.earlier;
    playing->save->log = &playing->page->screen().log;
    return_to_map(session, playing, greeting.news);
}

void run_console_command(Session& session, ConsoleCommand order) {
    const SharedRun playing = session.playing;
    const auto events = playing->save->run.use_console(order);
    if (events) {
        playing->save->note_change(session.clock.now);
    }
    return_to_map(session, playing, console_news(events));
}

void replace_run(Session& session, Run run, const Events& news) {
    const SharedRun playing = session.playing;
    playing->save->run = std::move(run);
    playing->rewind = {};
    playing->save->note_change(session.clock.now);
    return_to_map(session, playing, news);
}

}  // namespace wickdelve::app
