#include "ui/menus/demo.hpp"

#include <utility>

#include "ui/drawing/play_screen.hpp"
#include "ui/menus/playback.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

/// Time to read how a run ended.
constexpr screen::Time rest_between_runs_ms = 5000;

class DemoPage : public Page {
public:
    DemoPage(Ui& ui, Demo demo) : demo_{std::move(demo)} {
        // Words that came by themselves, several times a second, could not be listened to.
        if (!ui.device.is_text) {
            playback_.play(ui.now());
        }
    }

    void draw(const Ui& ui, screen::Canvas& canvas) override {
        screen::Text status = playback_.badge();
        status.push_back({account(), is_over_ ? palette::gold : palette::faint});
        screen_.draw(ui, canvas, demo_.view(),
                     {.hints = hints(ui), .caption = demo_.caption(), .status = std::move(status)});
    }

    [[nodiscard]] screen::Words words(const Ui& /*ui*/) const override {
        screen::Words words = screen_.words(demo_.view());
        words.title = "Demo";
        words.lines.insert(words.lines.begin(), account());
        words.buttons = {{"play", playback_.is_playing() ? "Pause" : "Play", true},
                         {"step", "Step", true},
                         {"slower", "Slower", true},
                         {"faster", "Faster", true},
                         {"take over", "Take over", true},
                         {"back", "Close", true}};
        return words;
    }

    bool on_key(Ui& ui, const screen::KeyDown& press) override {
        return press.character == U' ' && on_button(ui, "play");
    }

    bool on_action(Ui& ui, Action action) override {
        const std::optional<std::string_view> button = playback_button(action);
        return button && on_button(ui, *button);
    }

    bool on_button(Ui& ui, std::string_view id) override {
        if (id == "play" && !playback_.is_playing()) {
            playback_.play(ui.now());
        } else if (id == "play" || id == "pause") {
            playback_.pause();
        } else if (id == "step") {
            playback_.pause();
            step(ui);
        } else if (id == "faster" || id == "slower") {
            playback_.change_speed(id == "faster" ? 1 : -1);
        } else if (id == "take over" && !is_over_) {
            demo_.take_over(ui);
        } else if (id == "back") {
            ui.pop();
        } else {
            return false;
        }
        return true;
    }

    void on_gesture(Ui& ui, const Gesture& gesture) override {
        if (gesture.kind == Gesture::Kind::tap) {
            on_button(ui, "play");
        }
    }

    [[nodiscard]] std::optional<screen::Time> wake_at(const Ui& ui) const override {
        return playback_.wake_at(screen_.animation.wake_at(ui.now()));
    }

    void on_time(Ui& ui) override {
        for (int count = playback_.take_due(ui.now()); count > 0; --count) {
            step(ui);
            if (is_over_) {
                playback_.play(ui.now() + rest_between_runs_ms);
                break;
            }
        }
    }

private:
    void step(Ui& ui) {
        if (is_over_) {
            demo_.restart();
            screen_.log = {};
            is_over_ = false;
            return;
        }
        const std::optional<Events> events = demo_.step();
        if (events) {
            screen_.witness(ui, demo_.view(), *events);
        }
        is_over_ = !events || demo_.view().outcome != RunState::playing;
        if (is_over_) {
            ui.say(account());
        }
    }

    [[nodiscard]] std::string account() const {
        if (!is_over_) {
            return "A bot is playing. It knows only what you see here.";
        }
        const RunState outcome = demo_.view().outcome;
        return outcome == RunState::won    ? "The bot has won. Another run follows."
               : outcome == RunState::dead ? "The bot has died. Another run follows."
                                           : "The bot has found no way on. Another run follows.";
    }

    [[nodiscard]] std::vector<KeyHint> hints(const Ui& ui) const {
        std::vector<KeyHint> hints = playback_hints(ui, playback_, "→");
        if (!hints.empty()) {
            hints.push_back(hint_for(ui, Action::back, "close"));
        }
        return hints;
    }

    Demo demo_;
    PlayScreen screen_;
    Playback playback_;
    bool is_over_ = false;
};

}  // namespace

void open_demo(Ui& ui, Demo demo) {
    ui.open<DemoPage>(ui, std::move(demo));
}

}  // namespace wickdelve::ui
