// A player at the interface, with a fake clock and no display.
#pragma once

#include "scene/scene.hpp"
#include "ui/play/play.hpp"
#include "ui/ui.hpp"

namespace wickdelve::ui {

inline constexpr screen::Resized window{128, 36};
inline constexpr screen::Resized terminal{.columns = 80, .rows = 24, .is_terminal = true};
inline constexpr screen::Resized phone{.columns = 48, .rows = 46, .is_touch = true};
inline constexpr screen::Resized phone_on_its_side{.columns = 87, .rows = 24, .is_touch = true};

using Phase = screen::Pointer::Phase;
inline constexpr auto finger = screen::Pointer::Kind::finger;

class Desk {
public:
    /// Hints are off unless the settings are given.
    explicit Desk(Game& game, screen::Resized size = window,
                  const Settings& settings = {.show_hints = false});

    /// Returns whether the screen changed.
    bool send(const screen::Input& input);

    /// Lets time pass, waking the interface whenever it asks.
    void pass(screen::Time duration);

    /// Lets time pass until it asks no more. Fails the test if that is never.
    void settle();

    /// Down and up, by position. Then it settles.
    void press(const std::string& code);

    /// As a terminal sends them, or as text if a field wants it. It settles after each.
    void type(std::string_view characters);

    /// Returns what was said in answer.
    std::string line(const std::string& text);

    /// After a pause, so that it is no part of a double click.
    void click(Point cell, screen::Pointer::Kind kind = screen::Pointer::Kind::left_button);
    void point(screen::Pointer::Phase phase, screen::Pointer::Kind kind, Point cell, int finger_id = 0);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows(std::string_view words) const { return text().contains(words); }

    /// Where the words are. Fails the test if they are not on the screen.
    [[nodiscard]] Point find(std::string_view sought) const;
    [[nodiscard]] Point cell_of(Point tile) const;
    [[nodiscard]] const screen::Cell& drawn(Point tile) const { return screen[cell_of(tile)]; }
    [[nodiscard]] const View& view() const { return game_.view(); }
    [[nodiscard]] Point position() const { return view().player.position; }
    [[nodiscard]] bool is_on_map() const { return ui.top() == page; }

    Ui ui;
    PlayPage* page = nullptr;
    screen::Time now = 1000;
    screen::Screen screen;
    std::shared_ptr<const screen::Artwork> artwork;
    screen::Words words;
    std::string said;
    Output output;
    std::vector<Command> commands;  ///< that the game accepted
    std::vector<Action> app_actions;
    int endings = 0;

private:
    Game& game_;
};

/// An empty hall with the player in the middle of it.
Stage hall(int width = 41, int height = 21);

/// One row of cells, walled in.
Stage corridor(const std::string& inside, std::map<char, std::string> legend = {});

/// The key that picks the item from the pack, if nothing has yet gone from it.
std::string letter_of(const Scene& scene, std::string_view item);

}  // namespace wickdelve::ui
