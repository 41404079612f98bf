// The interface's entry point: input and the time go in; the screen, its words and a wake time come out.
// It turns keys, gestures, the gamepad and typed lines into actions for the top page of a stack.
//
// A page (page.hpp) is one screen or box: the map, a menu, a question. It handles actions, draws itself, and
// says the same in words. Pages see the game only as a `View`, and act on it through callbacks that the app
// gives them.
//
// Nothing here reads a clock or a device. The time is passed in, and the interface says when it next needs
// to be woken, so an idle game does no work and tests need no display.
#pragma once

#include <functional>
#include <memory>

#include "ui/input/keys.hpp"
#include "ui/page.hpp"
#include "ui/settings.hpp"

namespace wickdelve {
struct Pack;
}

namespace wickdelve::ui {

struct Device {
    int columns = 0;
    int rows = 0;
    bool is_terminal = false;
    bool is_touch = false;
    int cell_pixels = 0;  ///< these two are as in `screen::Resized`
    float density = 1;
    bool is_gamepad = false;  ///< the last press was on one
    bool is_typing = false;   ///< the last input was a typed line

    /// Set by the app. In the text interface all that is to be printed is in the news, each page as it opens.
    bool is_text = false;
    bool prefers_reduced_motion = false;  ///< set by the app

    /// How many rows make a target that can be pressed: 44 CSS pixels for a finger, and one for anything
    /// else.
    [[nodiscard]] int rows_for_a_finger() const;

    /// On the desktop or in a browser, where there are zoom, sound and the releases of keys.
    [[nodiscard]] bool has_window() const { return !is_terminal && !is_text; }

    /// So advice should name words to type, and no keys.
    [[nodiscard]] bool takes_words() const { return is_text || is_typing; }
};

struct Output {
    const screen::Screen* screen = nullptr;          ///< null if it has not changed
    std::shared_ptr<const screen::Artwork> artwork;  ///< likewise
    std::optional<screen::Words> words;              ///< if they have changed, or there is news
    std::optional<screen::Time> wake_at;
    bool wants_text = false;
};

class Ui {
public:
    Ui();
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    /// Returns whether the input meant something. Pass `Woken` to move the clock and nothing else.
    bool handle(const screen::Input& input, screen::Time now);

    /// Draws the pages as they are now.
    Output present();

    /// A page that is taken off the stack lives until `present`, so it may close itself and go on.
    void push(std::unique_ptr<Page> page);
    void pop();
    void pop_to(const Page& page);
    void clear();
    [[nodiscard]] Page* top() const;

    template <class Kind, class... Arguments>
    Kind& open(Arguments&&... arguments) {
        auto page = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& opened = *page;
        push(std::move(page));
        return opened;
    }

    /// Offers an action to the top page. Those about the display, if it leaves them, change the settings.
    bool act(Action action);

    /// News, to be spoken at once.
    void say(std::string news);

    /// A key that is being held stops repeating.
    void stop_repeating();

    /// So does one in a terminal, which can tell a held key only by how fast it comes.
    void halt_for_threat();

    /// More taps where the last one was do nothing until they pause, as whenever the top page changes.
    /// After a surprise they must pause for longer.
    void drop_stray_taps(bool is_surprise = false);

    /// In the text interface, or for a typed line: what is asked for is said, and no page opens to show it.
    [[nodiscard]] bool answers_in_words() const;

    [[nodiscard]] const Settings& settings() const;

    /// Takes effect at once, and then calls `on_settings_changed`.
    void change_settings(const std::function<void(Settings&)>& change);

    [[nodiscard]] const KeyMap& keys() const;

    /// What to press for an action, on what the player is using: a key, a pad's button, or a word to type.
    [[nodiscard]] std::string prompt_for(Action action) const;

    [[nodiscard]] screen::Time now() const;
    [[nodiscard]] bool reduces_motion() const;

    /// Whether things are drawn as figures, and not as glyphs.
    [[nodiscard]] bool shows_figures() const;

    /// Whether the frame that is being drawn differs from the last only by time. Only its scenery is then
    /// used.
    [[nodiscard]] bool is_only_animating() const;

    /// Whether the screen, as last drawn, has a map with a scale of its own.
    [[nodiscard]] bool shows_scenery() const;

    Device device;

    /// Roaming has a look of its own, which begins as glyphs and is not kept.
    MapLook roaming_look = MapLook::glyphs;

    /// The game in hand, for the pages that speak of it and have no View. Set by the app, and may be null.
    std::shared_ptr<const Pack> pack;

    std::function<void()> on_settings_changed;
    std::function<void(screen::Canvas&)> draw_over;  ///< whatever page is open

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wickdelve::ui
