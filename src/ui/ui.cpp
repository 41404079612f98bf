#include "ui/ui.hpp"

#include <cmath>
#include <fmt/format.h>
#include <utility>

#include "content/model/pack.hpp"
#include "content/problem.hpp"
#include "screen/artwork.hpp"
#include "screen/least_size.hpp"
#include "ui/palette.hpp"
#include "ui/router.hpp"

namespace wickdelve::ui {
namespace {

/// A screen reader hears a question at once, but a long text only on request.
constexpr std::size_t most_lines_read_unasked = 4;

bool is_too_small(const Device& device) {
    return !device.is_text && (device.columns < screen::least_columns || device.rows < screen::least_rows);
}

/// On a screen that is too small nobody should play blind, but words can be read and answered without it.
bool needs_the_screen(const screen::Input& input) {
    return !std::holds_alternative<screen::ButtonPressed>(input) &&
           !std::holds_alternative<screen::LineTyped>(input) && !std::holds_alternative<screen::Woken>(input);
}

void draw_too_small(screen::Canvas& canvas) {
    const std::string notice =
        fmt::format("Too small.\nNeeds {}×{}.", screen::least_columns, screen::least_rows);
    const Rect all = canvas.bounds();
    const std::vector<screen::Text> lines = screen::wrap({{notice, palette::warning}}, all.width);
    int row = std::max(0, all.height - static_cast<int>(lines.size())) / 2;
    for (const screen::Text& line : lines) {
        canvas.write_centred({0, row++}, all.width, line);
    }
}

/// Words may quote a pack, a file's name or a typed line, and some platforms print them to a terminal.
void make_harmless(screen::Words& words) {
    const auto flatten = [](std::string& text) {
        std::ranges::replace(text, '\n', ' ');
        text = harmless(text);
    };
    flatten(words.title);
    flatten(words.game);
    for (std::vector<std::string>* lines : {&words.lines, &words.news}) {
        std::ranges::for_each(*lines, flatten);
    }
    for (screen::Button& button : words.buttons) {
        flatten(button.label);
    }
}

/// Whether text of the next size would fit. If the setting ran on past that, zooming out would seem to be
/// dead.
bool has_room_to_grow(const Device& device, Bounded<50, 400> percent) {
    Bounded<50, 400> larger = percent;
    step_size(larger, 1);
    return !is_too_small(
        {.columns = device.columns * percent / larger, .rows = device.rows * percent / larger});
}

/// False if the action is not about the display, or there is no window to change.
bool change_display(Ui& ui, Action action) {
    if (!is_about_display(action) || !ui.device.has_window()) {
        return false;
    }
    ui.change_settings([&](Settings& settings) {
        // Where there is no map, or it is made of the text's own cells, the text is all there is to zoom.
        auto& size = ui.shows_scenery() ? settings.zoom : settings.text_size;
        if (action == Action::fullscreen) {
            settings.fullscreen = !settings.fullscreen;
        } else if (action == Action::switch_look) {
            settings.look = other_than(settings.look);
        } else if (action == Action::zoom_reset) {
            size = Settings{}.zoom;
        } else if (action == Action::zoom_out || ui.shows_scenery() || has_room_to_grow(ui.device, size)) {
            step_size(size, action == Action::zoom_in ? 1 : -1);
        }
    });
    return true;
}

}  // namespace

int Device::rows_for_a_finger() const {
    constexpr float fingertip = 44;
    constexpr float usual_row = 16;
    const float row = cell_pixels > 0 ? 2 * static_cast<float>(cell_pixels) / density : usual_row;
    return is_touch ? static_cast<int>(std::ceil(fingertip / row)) : 1;
}

struct Ui::State {
    Settings settings;
    screen::KeyLabels labels;
    KeyMap keys{settings};
    Router router;
    screen::Time now = 0;

    std::vector<std::unique_ptr<Page>> pages;
    std::vector<std::unique_ptr<Page>> closed;
    bool has_new_top = false;

    screen::Screen shown;
    std::shared_ptr<const screen::Artwork> shown_artwork;
    std::optional<screen::Time> redraw_at;
    bool is_only_animating = false;
    screen::Words spoken;
    std::vector<std::string> news;
    bool owes_an_answer = false;  ///< to a typed line

    void note_new_top() {
        has_new_top = true;
        router.note_new_top(now);
    }

    screen::Screen draw(const Ui& ui, screen::Artwork* artwork) {
        screen::Screen drawn{ui.device.columns, ui.device.rows};
        screen::Canvas canvas{
            drawn, settings.high_contrast ? screen::high_contrast : screen::readable_contrast, artwork};
        if (is_too_small(ui.device)) {
            draw_too_small(canvas);
        } else if (!pages.empty()) {
            // Of several overlays only the top one shows: a heap of panels is harder to read than one.
            const auto base = std::ranges::find_if(pages.rbegin(), pages.rend(),
                                                   [](const auto& page) { return !page->is_overlay(); });
            if (base != pages.rbegin() && base != pages.rend()) {
                (*base)->draw(ui, canvas);
                canvas.hotspots.clear();
            }
            pages.back()->draw(ui, canvas);
            if (ui.draw_over) {
                ui.draw_over(canvas);
            }
        }
        router.hotspots = std::move(canvas.hotspots);
        redraw_at = canvas.redraw_in.transform([&](int wait) { return now + wait; });
        return drawn;
    }

    /// Moves the scenery on, and keeps all else. False if it has come to rest, and a whole frame is to be
    /// drawn.
    bool animate(const Ui& ui) {
        screen::Artwork artwork = *shown_artwork;
        auto hotspots = router.hotspots;
        draw(ui, &artwork);
        router.hotspots = std::move(hotspots);
        artwork.icons = shown_artwork->icons;
        if (redraw_at) {
            shown_artwork = std::make_shared<const screen::Artwork>(std::move(artwork));
        }
        return redraw_at.has_value();
    }

    std::optional<screen::Words> speak(const Ui& ui) {
        screen::Words words = pages.empty() ? screen::Words{} : pages.back()->words(ui);
        words.game = ui.pack ? ui.pack->laws.title : "";
        const bool is_new = has_new_top && !pages.empty();
        if (is_new) {
            news.push_back(words.title);
        }
        if (is_new ? ui.device.is_text || owes_an_answer : owes_an_answer && news.empty() && !pages.empty()) {
            for (std::string& line : pages.back()->introduction(ui)) {
                news.push_back(std::move(line));
            }
        } else if (is_new) {
            if (words.lines.size() <= most_lines_read_unasked) {
                news.insert(news.end(), words.lines.begin(), words.lines.end());
            }
            news.push_back(pages.back()->focus(ui));
        }
        std::erase(news, "");
        has_new_top = owes_an_answer = false;
        if (news.empty() && words.title == spoken.title && words.game == spoken.game &&
            words.lines == spoken.lines && words.buttons == spoken.buttons) {
            return {};
        }
        spoken = words;
        words.news = std::exchange(news, {});
        make_harmless(words);
        return words;
    }
};

Ui::Ui() : state_{std::make_unique<State>()} {}

Ui::~Ui() = default;

bool Ui::handle(const screen::Input& input, screen::Time now) {
    State& state = *state_;
    state.now = now;
    state.owes_an_answer = state.owes_an_answer || std::holds_alternative<screen::LineTyped>(input);
    state.is_only_animating =
        std::holds_alternative<screen::Woken>(input) && state.redraw_at && top() != nullptr &&
        screen::sooner(state.router.wake_at(), top()->wake_at(*this)).value_or(now + 1) > now;
    const auto resize = [&](const screen::Resized& size) {
        if (device.columns > 0) {
            state.router.fingers.rescale(static_cast<float>(size.columns) /
                                         static_cast<float>(device.columns));
        }
        device.columns = size.columns;
        device.rows = size.rows;
        device.is_terminal = size.is_terminal;
        device.is_touch = size.is_touch;
        device.cell_pixels = size.cell_pixels;
        device.density = size.density;
        if (is_too_small(device)) {
            state.router.let_go();
        }
        return false;
    };
    const auto relabel = [&](const screen::KeyLabels& labels) {
        state.labels = labels;
        state.keys = KeyMap{state.settings, labels};
        return false;
    };
    const auto release = [&](const screen::KeyUp& key) {
        state.router.repeat.release(key.code);
        return false;
    };
    const auto lose_focus = [&](const screen::FocusLost&) {
        state.router.let_go();
        return false;
    };
    const auto route = [&](const auto& other) {
        const bool is_blind = is_too_small(device) && needs_the_screen(input);
        return top() != nullptr && !is_blind && state.router.route(*this, other);
    };
    // Fullscreen may be the way back to a usable size.
    if (const auto* press = std::get_if<screen::KeyDown>(&input); press != nullptr && is_too_small(device)) {
        const auto action = keys().action_of(*press);
        return action && change_display(*this, *action);
    }
    return std::visit(Match{resize, relabel, release, lose_focus, route}, input);
}

Output Ui::present() {
    State& state = *state_;
    state.closed.clear();
    Output output;
    state.is_only_animating =
        state.is_only_animating && state.news.empty() && !state.has_new_top && shows_scenery();
    const bool has_animated = state.is_only_animating && state.animate(*this);
    state.is_only_animating = false;
    if (has_animated) {
        output.artwork = state.shown_artwork;
    } else {
        screen::Artwork artwork{.grid = {device.columns, device.rows},
                                .cell_pixels = device.cell_pixels,
                                .has_figures = shows_figures()};
        const bool has_pixels = device.cell_pixels > 0;
        if (screen::Screen drawn = state.draw(*this, has_pixels ? &artwork : nullptr); drawn != state.shown) {
            state.shown = std::move(drawn);
            output.screen = &state.shown;
        }
        if (has_pixels && (!state.shown_artwork || artwork != *state.shown_artwork)) {
            output.artwork = state.shown_artwork =
                std::make_shared<const screen::Artwork>(std::move(artwork));
        }
        output.words = state.speak(*this);
    }
    if (top() != nullptr) {
        output.wake_at = screen::sooner(state.router.wake_at(), top()->wake_at(*this));
        output.wake_at = screen::sooner(output.wake_at, state.redraw_at);
        output.wants_text = top()->wants_text();
    }
    return output;
}

void Ui::push(std::unique_ptr<Page> page) {
    state_->pages.push_back(std::move(page));
    state_->note_new_top();
}

void Ui::pop() {
    if (!state_->pages.empty()) {
        state_->closed.push_back(std::move(state_->pages.back()));
        state_->pages.pop_back();
        state_->note_new_top();
    }
}

void Ui::pop_to(const Page& page) {
    while (top() != nullptr && top() != &page) {
        pop();
    }
}

void Ui::clear() {
    while (top() != nullptr) {
        pop();
    }
}

Page* Ui::top() const {
    return state_->pages.empty() ? nullptr : state_->pages.back().get();
}

bool Ui::act(Action action) {
    return (top() != nullptr && top()->on_action(*this, action)) || change_display(*this, action);
}

void Ui::say(std::string news) {
    state_->news.push_back(std::move(news));
}

void Ui::stop_repeating() {
    state_->router.repeat.stop();
}

void Ui::halt_for_threat() {
    stop_repeating();
    state_->router.brake.apply();
}

void Ui::drop_stray_taps(bool is_surprise) {
    if (is_surprise) {
        state_->router.stray_taps.note_surprise();
    }
    state_->router.stray_taps.note_change(now());
}

bool Ui::answers_in_words() const {
    return device.is_text || state_->owes_an_answer;
}

const Settings& Ui::settings() const {
    return state_->settings;
}

void Ui::change_settings(const std::function<void(Settings&)>& change) {
    change(state_->settings);
    state_->keys = KeyMap{state_->settings, state_->labels};
    if (on_settings_changed) {
        on_settings_changed();
    }
}

const KeyMap& Ui::keys() const {
    return state_->keys;
}

std::string Ui::prompt_for(Action action) const {
    if (device.is_text) {
        return std::string{info_of(action).id};
    }
    return device.is_gamepad ? std::string{pad_label_of(action)} : keys().label_of(action);
}

screen::Time Ui::now() const {
    return state_->now;
}

bool Ui::shows_figures() const {
    return device.cell_pixels > 0 && settings().look == MapLook::tiles;
}

bool Ui::is_only_animating() const {
    return state_->is_only_animating;
}

bool Ui::shows_scenery() const {
    return state_->shown_artwork && state_->shown_artwork->scenery;
}

bool Ui::reduces_motion() const {
    return device.is_text || settings().reduced_motion.value_or(device.prefers_reduced_motion);
}

}  // namespace wickdelve::ui
