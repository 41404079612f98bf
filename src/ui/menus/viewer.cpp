#include "ui/menus/viewer.hpp"

#include <charconv>

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "ui/drawing/play_screen.hpp"
#include "ui/menus/playback.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

constexpr int commands_per_leap = 50;
constexpr std::string_view scrub_button = "go ";
constexpr std::string_view floor_button = "floor ";

/// The number in "floor 3".
std::optional<int> number_after(std::string_view prefix, std::string_view text) {
    if (!text.starts_with(prefix)) {
        return {};
    }
    text.remove_prefix(prefix.size());
    int number = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

class ViewerPage : public Page {
public:
    ViewerPage(Ui& ui, ReplayAccess replay) : replay_{std::move(replay)} { go_to(ui, 0); }

    void draw(const Ui& ui, screen::Canvas& canvas) override {
        screen_.draw(ui, canvas, replay_.view(),
                     {.hints = hints(ui), .caption = replay_.caption, .status = {{" "}}});
        const Rect row = screen_.layout().status;
        draw_track(canvas, {row.x + 1, row.y, row.width - 2, 1});
    }

    [[nodiscard]] screen::Words words(const Ui& /*ui*/) const override {
        screen::Words words = screen_.words(replay_.view());
        words.title = "Replay";
        words.lines.insert(words.lines.begin(), where());
        words.buttons = {{"last floor", reworded(*replay_.view().pack, "Floor −"), true},
                         {"rewind", "Step −", true},
                         {"play", playback_.is_playing() ? "Pause" : "Play", true},
                         {"step", "Step +", true},
                         {"next floor", reworded(*replay_.view().pack, "Floor +"), true},
                         {"slower", "Slower", true},
                         {"faster", "Faster", true},
                         {"take over", "Take over", true},
                         {"more", "More", true},
                         {"back", "Close", true}};
        return words;
    }

    std::vector<std::string> introduction(const Ui& /*ui*/) override {
        return {"A replay. Type play, pause, step, rewind, faster or slower; next floor, last floor, floor 3 "
                "or go 500; describe, take over, more or back."};
    }

    bool on_key(Ui& ui, const screen::KeyDown& press) override {
        if (press.code == "Home" || press.code == "End") {
            go_to(ui, press.code == "Home" ? 0 : replay_.length);
            return true;
        }
        if (press.code == "PageUp" || press.code == "PageDown") {
            return on_button(ui, press.code == "PageUp" ? "last floor" : "next floor");
        }
        return press.character == U' ' && on_button(ui, "play");
    }

    bool on_action(Ui& ui, Action action) override {
        using enum Action;
        if (action == north_west || action == south_west || action == north_east || action == south_east) {
            go_to(ui, replay_.position() + (direction_of(action).value_or(Point{}).x * commands_per_leap));
            return true;
        }
        const std::optional<std::string_view> button = playback_button(action);
        return button && on_button(ui, *button);
    }

    bool on_button(Ui& ui, std::string_view id) override {
        if (id == "play" || (id == "pause" && playback_.is_playing())) {
            play_or_pause(ui);
        } else if (id == "step") {
            playback_.pause();
            step(ui);
            say_where(ui);
        } else if (id == "rewind") {
            playback_.pause();
            go_to(ui, replay_.position() - 1);
        } else if (id == "faster" || id == "slower") {
            playback_.change_speed(id == "faster" ? 1 : -1);
            ui.say(fmt::format("Speed {}.", playback_.speed_label()));
        } else if (id == "next floor" || id == "last floor") {
            go_to(ui, id == "next floor" ? next_floor() : last_floor());
        } else if (id == "take over") {
            take_over(ui);
        } else if (id == "describe") {
            for (std::string& line : words(ui).lines) {
                ui.say(std::move(line));
            }
        } else if (id == "more") {
            open_more(ui);
        } else if (id == "back") {
            replay_.close(ui);
        } else {
            return go_to_number(ui, id);
        }
        return true;
    }

    bool on_line(Ui& ui, std::string_view line) override { return on_button(ui, screen::lower_case(line)); }

    void on_gesture(Ui& ui, const Gesture& gesture) override {
        if (gesture.kind == Gesture::Kind::scroll) {
            go_to(ui, replay_.position() + gesture.step.y);
        } else if (gesture.kind == Gesture::Kind::drag && gesture.button.starts_with(scrub_button)) {
            if (const int position = position_at(gesture.to.x - track_.x); position != replay_.position()) {
                go_to(ui, position);
            }
        } else if (gesture.kind == Gesture::Kind::tap) {
            play_or_pause(ui);
        }
    }

    bool interrupt(Ui& /*ui*/) override {
        screen_.animation.skip();
        return false;
    }

    [[nodiscard]] std::optional<screen::Time> wake_at(const Ui& ui) const override {
        return playback_.wake_at(screen_.animation.wake_at(ui.now()));
    }

    void on_time(Ui& ui) override {
        for (int count = playback_.take_due(ui.now()); count > 0; --count) {
            step(ui);
        }
        if (playback_.is_playing() && replay_.position() == replay_.length) {
            playback_.pause();
            ui.say("The replay has ended.");
        }
    }

private:
    [[nodiscard]] std::string where() const {
        return worded(*replay_.view().pack, "Step {} of {}, floor {}.", replay_.position(), replay_.length,
                      replay_.view().depth);
    }

    void say_where(Ui& ui) const { ui.say(where()); }

    [[nodiscard]] int next_floor() const {
        const auto next =
            std::ranges::upper_bound(replay_.floors, replay_.position(), {}, &ReplayAccess::Floor::position);
        return next == replay_.floors.end() ? replay_.length : next->position;
    }

    [[nodiscard]] int last_floor() const {
        const auto next =
            std::ranges::lower_bound(replay_.floors, replay_.position(), {}, &ReplayAccess::Floor::position);
        return next == replay_.floors.begin() ? 0 : std::prev(next)->position;
    }

    [[nodiscard]] int position_at(int column) const {
        const int last = std::max(track_.width - 1, 1);
        return static_cast<int>(std::int64_t{std::clamp(column, 0, last)} * replay_.length / last);
    }

    [[nodiscard]] int column_of(int position) const {
        const std::int64_t length = std::max(replay_.length, 1);
        return static_cast<int>(((std::int64_t{position} * (track_.width - 1)) + (length / 2)) / length);
    }

    void step(Ui& ui) {
        if (replay_.position() < replay_.length) {
            const Events events = replay_.step();
            screen_.log.age();
            screen_.witness(ui, replay_.view(), events);
        }
    }

    void go_to(Ui& ui, int position) {
        const Events events = replay_.seek(position);
        screen_.log = {};
        screen_.animation.skip();
        for (const Event& event : events) {
            if (const auto* message = std::get_if<event::Message>(&event)) {
                screen_.log.age();
                screen_.log.add(message->text, message->tone, replay_.view().turn);
            }
        }
        say_where(ui);
    }

    bool go_to_number(Ui& ui, std::string_view words) {
        std::optional<int> position = number_after(scrub_button, words);
        if (const auto depth = number_after(floor_button, words)) {
            const auto floor = std::ranges::find(replay_.floors, *depth, &ReplayAccess::Floor::depth);
            position = floor == replay_.floors.end() ? std::nullopt : std::optional{floor->position};
        }
        if (position) {
            go_to(ui, *position);
        }
        return position.has_value();
    }

    void play_or_pause(Ui& ui) {
        if (playback_.is_playing()) {
            playback_.pause();
            say_where(ui);
            return;
        }
        if (replay_.position() == replay_.length) {
            go_to(ui, 0);
        }
        playback_.play(ui.now());
        on_time(ui);
    }

    /// Nothing leaves a death, so at the very end it is the turn before that is taken over.
    void take_over(Ui& ui) {
        playback_.pause();
        if (replay_.view().outcome != RunState::playing) {
            go_to(ui, replay_.position() - 1);
        }
        replay_.take_over(ui);
    }

    void open_more(Ui& ui);
    void draw_track(screen::Canvas& canvas, Rect row);
    [[nodiscard]] std::vector<KeyHint> hints(const Ui& ui) const;

    ReplayAccess replay_;
    PlayScreen screen_;
    Playback playback_;
    Rect track_;
};

void ViewerPage::open_more(Ui& ui) {
    playback_.pause();
    Menu menu{.title = "Replay", .width = 48};
    const auto press = [this](std::string id) {
        return [this, id = std::move(id)](Ui& on) {
            on.pop();
            on_button(on, id);
        };
    };
    menu.items.push_back({.label = "Take over from here",
                          .choose = press("take over"),
                          .detail = {{"Starts a practice run at this turn.", palette::faint}}});
    if (replay_.share) {
        menu.items.push_back({.label = "Share a link", .choose = replay_.share});
    }
    menu.items.push_back({.label = "Export the run", .choose = replay_.export_run});
    menu.items.push_back({.label = "Close the replay", .choose = press("back")});
    menu.items.push_back({.label = "Jump to", .is_heading = true});
    for (const ReplayAccess::Floor& floor : replay_.floors) {
        const Pack& pack = *replay_.view().pack;
        const std::string& name = floor.region;
        menu.items.push_back({.label = pack.laws.is_descent ? worded(pack, "Floor {}", floor.depth) : name,
                              .choose = press(fmt::format("{}{}", scrub_button, floor.position)),
                              .value = pack.laws.is_descent ? name : ""});
    }
    menu.items.push_back(
        {.label = "The end", .choose = press(fmt::format("{}{}", scrub_button, replay_.length))});
    ui.open<MenuPage>(std::move(menu));
}

void ViewerPage::draw_track(screen::Canvas& canvas, Rect row) {
    const std::string total = std::to_string(replay_.length);
    const screen::Text count{
        {fmt::format(" {:>{}}/{}", replay_.position(), total.size(), total), palette::faint}};
    const int left = canvas.write({row.x, row.y}, row.width, playback_.badge());
    const int right = canvas.write_right({row.x, row.y}, row.width, count);
    canvas.hotspots.push_back({{row.x, row.y, left, 1}, "play"});
    track_ = {row.x + left, row.y, std::max(row.width - left - right, 1), 1};

    const int head = column_of(replay_.position());
    for (int column = 0; column < track_.width; ++column) {
        const bool starts_floor = std::ranges::any_of(replay_.floors, [&](const ReplayAccess::Floor& floor) {
            return column > 0 && column_of(floor.position) == column;
        });
        const Point at{track_.x + column, row.y};
        const char* const glyph = column == head ? "●" : starts_floor ? "┼" : "─";
        canvas.write(at, 1, {{glyph, column <= head ? palette::gold : palette::faint}});
        canvas.hotspots.push_back(
            {{at.x, at.y - 1, 1, 3}, fmt::format("{}{}", scrub_button, position_at(column))});
    }
}

std::vector<KeyHint> ViewerPage::hints(const Ui& ui) const {
    std::vector<KeyHint> hints = playback_hints(ui, playback_, "←→");
    if (hints.empty()) {
        return hints;
    }
    const bool has_keys = !ui.device.is_gamepad;
    hints.push_back({ui.prompt_for(has_keys ? Action::commands : Action::menu), "more", "more"});
    if (has_keys) {
        hints.push_back({"PgUp/Dn", reworded(*replay_.view().pack, "floor"), "next floor"});
    }
    hints.push_back(hint_for(ui, Action::back, "close"));
    return hints;
}

}  // namespace

void open_viewer(Ui& ui, ReplayAccess replay) {
    ui.open<ViewerPage>(ui, std::move(replay));
}

}  // namespace wickdelve::ui
