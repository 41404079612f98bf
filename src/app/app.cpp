#include "app/app.hpp"

#include <deque>

#include "app/flow/closing.hpp"
#include "app/flow/importing.hpp"
#include "app/flow/launching.hpp"
#include "app/flow/loading_profile.hpp"
#include "app/flow/previewing.hpp"
#include "app/flow/reloading.hpp"
#include "app/flow/session.hpp"
#include "app/flow/town.hpp"
#include "app/storage/run_editions.hpp"
#include "loading/load.hpp"
#include "run/playback/verify.hpp"

namespace wickdelve::app {

struct App::State {
    Session session;
    Preview preview;
    bool has_started = false;
    std::deque<Input> held;  ///< what came while the screen that it was meant for was still being read
    Then held_reload;        ///< likewise
    std::optional<Display> display;
    bool has_been_closed = false;
    bool has_quit = false;
    std::optional<screen::Time> ui_wakes_at;
    bool wants_text = false;

    State(Launch launch, const Host& host)
        : session{.launch = std::move(launch),
                  .host = host,
                  .clock = {host.unix_ms},
                  .random = Random{host.entropy},
                  .speaker = {.is_present = host.has_window()}} {
        session.watch = {.is_on = !session.launch.watched.empty(), .map = session.launch.map};
        session.packs.home = session.launch.core ? session.launch.core : core_pack();
        session.packs.current = session.launch.pack ? session.launch.pack : session.packs.home;
        ui::Ui& ui = session.ui;
        ui.device.is_text = host.kind == Host::Kind::text;
        ui.device.prefers_reduced_motion = host.prefers_reduced_motion;
        ui.on_settings_changed = [this] { apply_settings(); };
    }

    void start() {
        load_profile(session.profile, session.ui, [this](const Then& then) {
            credit_history(session, [this, then] { follow_launch(session, then); });
        });
    }

    void apply_settings() {
        const ui::Settings& settings = session.ui.settings();
        const Display before = display.value_or(Display{});
        display = Display{settings.text_size, settings.fullscreen};
        if (display->text_percent != before.text_percent || display->fullscreen != before.fullscreen) {
            session.requests.send(*display);
        }
        session.profile.keep(settings);
    }

    [[nodiscard]] bool is_waiting() const {
        return session.requests.holds_screen() || (session.playing && session.playing->is_closing);
    }

    /// A second request in a row to close goes through even if the run cannot be saved.
    void leave(Leaving leaving) {
        if (session.playing) {
            session.playing->save->flush();
        }
        if (!leaving.for_good) {
            return;
        }
        const bool insists =
            std::exchange(has_been_closed, true) && session.playing && session.playing->save->failure();
        if (insists) {
            session.is_quitting = true;
        } else {
            leave_run(session, [this] { session.is_quitting = true; });
        }
    }

    bool handle(const Input& input) {
        return std::visit(Match{
                              [&](const screen::Input& done) {
                                  const bool was_used = session.ui.handle(done, session.clock.now);
                                  has_been_closed = has_been_closed && !was_used;
                                  return was_used;
                              },
                              [&](const Stored& stored) {
                                  session.requests.answer(stored);
                                  return false;
                              },
                              [&](const FilesDropped& dropped) {
                                  open_dropped(session, dropped);
                                  return true;
                              },
                              [&](Leaving leaving) {
                                  leave(leaving);
                                  return false;
                              },
                          },
                          input);
    }

    /// Answers, and the news of being hidden, never wait.
    bool take(const Input& input) {
        const auto* leaving = std::get_if<Leaving>(&input);
        const bool is_urgent =
            std::holds_alternative<Stored>(input) || (leaving != nullptr && !leaving->for_good);
        bool was_used = false;
        if (is_urgent || !is_waiting()) {
            was_used = handle(input);
        } else {
            held.push_back(input);
        }
        while (!held.empty() && !is_waiting() && !session.is_quitting) {
            const Input next = std::move(held.front());
            held.pop_front();
            handle(next);
        }
        if (held_reload && has_started && !is_waiting() && !session.is_quitting) {
            std::exchange(held_reload, {})();
        }
        return was_used;
    }

    void present(Frame& frame) {
        if (is_waiting() || session.is_quitting) {
            ui_wakes_at.reset();
            return;
        }
        session.ui.pack = session.playing ? session.playing->save->run.view().pack : session.packs.current;
        ui::Output output = session.ui.present();
        frame.screen = output.screen;
        frame.artwork = std::move(output.artwork);
        frame.words = std::move(output.words);
        ui_wakes_at = output.wake_at;
        wants_text = output.wants_text;
    }
};

App::App(Launch launch, const Host& host) : state_{std::make_unique<State>(std::move(launch), host)} {}

App::~App() = default;

Frame App::update(const Input& input, screen::Time now) {
    State& state = *state_;
    Session& session = state.session;
    session.clock.now = now;
    Frame frame;
    if (!session.is_quitting || std::holds_alternative<Stored>(input)) {
        frame.used_input = state.take(input);
    }
    if (!std::exchange(state.has_started, true)) {
        state.start();
    }

    Autosave* const save = session.playing ? session.playing->save.get() : nullptr;
    if (save != nullptr && save->due() && *save->due() <= now) {
        save->flush();
    }
    if (session.is_quitting && session.requests.is_done() && !std::exchange(state.has_quit, true)) {
        session.requests.send(Quit{});
    }

    state.present(frame);
    frame.wants_text = state.wants_text;
    frame.wake_at = state.ui_wakes_at;
    if (save != nullptr && save->due()) {
        frame.wake_at = std::min(frame.wake_at.value_or(*save->due()), *save->due());
    }
    frame.sounds = std::exchange(session.speaker.queued, {});
    frame.requests = session.requests.take_requests();
    return frame;
}

Frame App::reload(Reloaded saved, screen::Time now) {
    state_->held_reload = [&session = state_->session, saved = std::move(saved)] {
        app::reload(session, saved);
    };
    return update(screen::Woken{}, now);
}

Frame App::steer(Steering order, screen::Time now) {
    state_->held_reload = [&state = *state_, order = std::move(order)] {
        steer_preview(state.session, state.preview, order);
    };
    return update(screen::Woken{}, now);
}

std::string App::position() {
    return position_json(state_->session, state_->preview);
}

std::string verified_hash(std::string_view run_bytes) {
    const auto verified = verify_run(pack_for_run(core_pack(), run_bytes), run_bytes);
    return verified ? hash_digits(verified->hash) : verified.error();
}

}  // namespace wickdelve::app
