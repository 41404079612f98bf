#include "platform/window/devices/keyboard.hpp"

#include <memory>

#include "screen/text.hpp"

namespace wickdelve::platform {
namespace {

/// Modifiers have no name here, since alone they do nothing.
std::map<SDL_Scancode, std::string> name_positions() {
    std::map<SDL_Scancode, std::string> codes{
        {SDL_SCANCODE_0, "Digit0"},
        {SDL_SCANCODE_KP_0, "Numpad0"},
        {SDL_SCANCODE_RETURN, "Enter"},
        {SDL_SCANCODE_ESCAPE, "Escape"},
        {SDL_SCANCODE_BACKSPACE, "Backspace"},
        {SDL_SCANCODE_TAB, "Tab"},
        {SDL_SCANCODE_SPACE, "Space"},
        {SDL_SCANCODE_MINUS, "Minus"},
        {SDL_SCANCODE_EQUALS, "Equal"},
        {SDL_SCANCODE_LEFTBRACKET, "BracketLeft"},
        {SDL_SCANCODE_RIGHTBRACKET, "BracketRight"},
        {SDL_SCANCODE_BACKSLASH, "Backslash"},
        {SDL_SCANCODE_NONUSHASH, "Backslash"},
        {SDL_SCANCODE_NONUSBACKSLASH, "IntlBackslash"},
        {SDL_SCANCODE_INTERNATIONAL1, "IntlRo"},
        {SDL_SCANCODE_INTERNATIONAL3, "IntlYen"},
        {SDL_SCANCODE_SEMICOLON, "Semicolon"},
        {SDL_SCANCODE_APOSTROPHE, "Quote"},
        {SDL_SCANCODE_GRAVE, "Backquote"},
        {SDL_SCANCODE_COMMA, "Comma"},
        {SDL_SCANCODE_PERIOD, "Period"},
        {SDL_SCANCODE_SLASH, "Slash"},
        {SDL_SCANCODE_INSERT, "Insert"},
        {SDL_SCANCODE_DELETE, "Delete"},
        {SDL_SCANCODE_HOME, "Home"},
        {SDL_SCANCODE_END, "End"},
        {SDL_SCANCODE_PAGEUP, "PageUp"},
        {SDL_SCANCODE_PAGEDOWN, "PageDown"},
        {SDL_SCANCODE_UP, "ArrowUp"},
        {SDL_SCANCODE_DOWN, "ArrowDown"},
        {SDL_SCANCODE_LEFT, "ArrowLeft"},
        {SDL_SCANCODE_RIGHT, "ArrowRight"},
        {SDL_SCANCODE_KP_ENTER, "NumpadEnter"},
        {SDL_SCANCODE_KP_PERIOD, "NumpadDecimal"},
        {SDL_SCANCODE_KP_PLUS, "NumpadAdd"},
        {SDL_SCANCODE_KP_MINUS, "NumpadSubtract"},
        {SDL_SCANCODE_KP_MULTIPLY, "NumpadMultiply"},
        {SDL_SCANCODE_KP_DIVIDE, "NumpadDivide"},
    };
    const auto after = [](SDL_Scancode first, int count) { return static_cast<SDL_Scancode>(first + count); };
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        codes[after(SDL_SCANCODE_A, letter - 'A')] = std::string{"Key"} + letter;
    }
    for (int digit = 1; digit <= 9; ++digit) {
        codes[after(SDL_SCANCODE_1, digit - 1)] = "Digit" + std::to_string(digit);
        codes[after(SDL_SCANCODE_KP_1, digit - 1)] = "Numpad" + std::to_string(digit);
    }
    for (int number = 1; number <= 12; ++number) {
        codes[after(SDL_SCANCODE_F1, number - 1)] = "F" + std::to_string(number);
    }
    return codes;
}

const std::map<SDL_Scancode, std::string>& position_names() {
    static const auto names = name_positions();
    return names;
}

/// Empty for a key that the game does not know.
std::string code_of(const SDL_KeyboardEvent& key) {
    if (key.key == SDLK_ESCAPE) {
        return "Escape";  // many put it where Caps Lock is
    }
    const auto found = position_names().find(key.scancode);
    return found == position_names().end() ? "" : found->second;
}

/// The event's own `key` ignores Shift and AltGr, so it would miss `>` and `?` on most layouts.
char32_t character_at(SDL_Scancode position, SDL_Keymod modifiers) {
    switch (position) {
    case SDL_SCANCODE_KP_PLUS:
        return U'+';
    case SDL_SCANCODE_KP_MINUS:
        return U'-';
    case SDL_SCANCODE_KP_MULTIPLY:
        return U'*';
    case SDL_SCANCODE_KP_DIVIDE:
        return U'/';
    default:
        break;
    }
    // Given a modifier that the layout has no level for, SDL 3.2 answers for an American keyboard.
    constexpr SDL_Keymod levels = SDL_KMOD_SHIFT | SDL_KMOD_CAPS | SDL_KMOD_MODE | SDL_KMOD_LEVEL5;
    const SDL_Keycode key = SDL_GetKeyFromScancode(position, modifiers & levels, false);
    const bool is_printable =
        key >= SDLK_SPACE && key != SDLK_DELETE && (key & (SDLK_SCANCODE_MASK | SDLK_EXTENDED_MASK)) == 0;
    return is_printable ? key : 0;
}

bool is_keypad_digit(const SDL_KeyboardEvent& key) {
    return key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD &&
           (key.mod & SDL_KMOD_NUM) != 0;
}

/// Ctrl+V, a Mac's Command+V, or Shift+Insert. A layout with no V has it in the usual place.
bool is_paste(const SDL_KeyboardEvent& key) {
    const bool is_v = key.key == SDLK_V || (key.key > SDLK_Z && key.scancode == SDL_SCANCODE_V);
    return (is_v && (key.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI)) != 0) ||
           (key.scancode == SDL_SCANCODE_INSERT && (key.mod & SDL_KMOD_SHIFT) != 0);
}

std::optional<screen::Input> from_press(const SDL_KeyboardEvent& key, Typing typing) {
    if (typing.is_wanted && !key.repeat && is_paste(key)) {
        const std::unique_ptr<char, void (*)(void*)> text{SDL_GetClipboardText(), SDL_free};
        return screen::TextTyped{text ? text.get() : ""};
    }
    // The interface paces held steps itself, but in a text field Backspace repeats as the letters do.
    const bool may_repeat = typing.is_wanted && key.scancode == SDL_SCANCODE_BACKSPACE;
    // Alt and the logo key belong to the desktop's shortcuts. AltGr comes as SDL_KMOD_MODE.
    if ((key.repeat && !may_repeat) || (key.mod & (SDL_KMOD_LALT | SDL_KMOD_GUI)) != 0) {
        return std::nullopt;
    }
    screen::KeyDown press{.code = code_of(key),
                          .character = character_at(key.scancode, key.mod),
                          .shift = (key.mod & SDL_KMOD_SHIFT) != 0,
                          .control = (key.mod & SDL_KMOD_CTRL) != 0};
    if (typing.is_wanted && !press.control && (press.character != 0 || is_keypad_digit(key))) {
        if (typing.is_on || press.character == 0) {
            return std::nullopt;
        }
        return screen::TextTyped{screen::to_utf8(press.character)};
    }
    return press.code.empty() ? std::nullopt : std::optional<screen::Input>{std::move(press)};
}

}  // namespace

std::optional<screen::Input> keyboard_input(const SDL_Event& event, Typing typing) {
    if (event.type == SDL_EVENT_KEY_DOWN) {
        return from_press(event.key, typing);
    }
    if (event.type == SDL_EVENT_KEY_UP && !code_of(event.key).empty()) {
        return screen::KeyUp{code_of(event.key)};
    }
    if (event.type == SDL_EVENT_TEXT_INPUT && typing.is_wanted) {
        return screen::TextTyped{event.text.text};
    }
    return std::nullopt;
}

screen::KeyLabels key_labels() {
    screen::KeyLabels labels;
    for (const auto& [position, code] : position_names()) {
        if (const char32_t label = character_at(position, SDL_KMOD_NONE);
            label > U' ' && !code.starts_with("Num")) {
            labels.by_code.emplace(code, label);
        }
    }
    return labels;
}

}  // namespace wickdelve::platform
