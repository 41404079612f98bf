// What a person does in front of a screen, in terms that every platform can give.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

namespace wickdelve::screen {

/// Milliseconds on a clock that never goes back.
using Time = std::int64_t;

/// The sooner of two times, either of which may be never.
constexpr std::optional<Time> sooner(std::optional<Time> a, std::optional<Time> b) {
    return !b || (a && *a < *b) ? a : b;
}

/// One real press. A platform that reports releases drops the system's own repeats.
struct KeyDown {
    /// The position, named as a browser's `code`: "KeyW", "Numpad8", "ArrowLeft", "Enter", "Escape", "F11".
    /// A terminal names only the keys that are not characters, and leaves the rest empty.
    std::string code;
    char32_t character = 0;  ///< what the key gives on this layout, with Shift and AltGr applied; else 0
    bool shift = false;
    bool control = false;
    bool will_release = true;  ///< false in a terminal
};

struct KeyUp {
    std::string code;
};

/// Text for a field, typed, composed or pasted. Sent only while a frame `wants_text`;
/// keys that give it then send no KeyDown.
struct TextTyped {
    std::string text;
};

/// What is printed on the key at each position.
struct KeyLabels {
    std::map<std::string, char32_t> by_code;
};

/// The mouse, or one finger. Positions are in cells, with fractions.
struct Pointer {
    enum class Phase : std::uint8_t { moved, down, up, cancelled };
    enum class Kind : std::uint8_t { left_button, right_button, finger };

    Phase phase = Phase::moved;
    Kind kind = Kind::left_button;
    int finger = 0;
    float x = 0;
    float y = 0;
};

struct Wheel {
    int notches = 0;  ///< positive is down the page
    bool control = false;
};

/// A button of a standard gamepad. Platforms report the left stick as the direction pad.
struct PadButton {
    enum class Name : std::uint8_t {
        south,
        east,
        west,
        north,
        left_shoulder,
        right_shoulder,
        left_trigger,
        right_trigger,
        back,
        start,
        up,
        down,
        left,
        right,
        left_stick,  ///< pressed in
        right_stick,
    };

    Name name = Name::south;
    bool is_down = true;
};

/// One of the last frame's `Words::buttons` was pressed.
struct ButtonPressed {
    std::string id;
};

/// A whole line typed into the text interface.
struct LineTyped {
    std::string text;
};

/// The screen's size in cells. Every platform sends it first, and again whenever it changes.
struct Resized {
    int columns = 0;
    int rows = 0;
    bool is_terminal = false;
    bool is_touch = false;  ///< the main pointer is a finger, so the platform shows the buttons
    int cell_pixels = 0;    ///< a cell's width in the artwork's pixels, or 0 if the platform shows no artwork
    float density = 1;      ///< how many of those pixels make a CSS pixel, or a desktop's point
};

struct FocusLost {};

/// The time that the last frame asked for has come.
struct Woken {};

using Input = std::variant<KeyDown, KeyUp, TextTyped, KeyLabels, Pointer, Wheel, PadButton, ButtonPressed,
                           LineTyped, Resized, FocusLost, Woken>;

}  // namespace wickdelve::screen
