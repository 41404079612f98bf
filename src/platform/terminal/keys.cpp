#include "platform/terminal/keys.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <map>
#include <memory>

#include "platform/terminal/ncurses.hpp"
#include "platform/terminal/sequences.hpp"
#include "screen/text.hpp"

namespace wickdelve::platform {
namespace {

constexpr wint_t escape = 0x1B;
constexpr wint_t rub_out = 0x7F;
constexpr std::size_t longest_sequence = 32;
constexpr int sequence_wait_ms = 100;
constexpr int paste_wait_ms = 1000;
constexpr std::string_view paste_start = "[200~";
constexpr int function_keys = 12;

std::optional<screen::Input> from_curses_key(int key) {
    static const std::map<int, const char*> codes{
        {KEY_UP, "ArrowUp"},       {KEY_DOWN, "ArrowDown"},      {KEY_LEFT, "ArrowLeft"},
        {KEY_RIGHT, "ArrowRight"}, {KEY_HOME, "Home"},           {KEY_END, "End"},
        {KEY_PPAGE, "PageUp"},     {KEY_NPAGE, "PageDown"},      {KEY_ENTER, "Enter"},
        {KEY_DC, "Delete"},        {KEY_BACKSPACE, "Backspace"},
    };
    if (const auto found = codes.find(key); found != codes.end()) {
        return named_key(found->second);
    }
    if (key > KEY_F0 && key <= KEY_F0 + function_keys) {
        return named_key("F" + std::to_string(key - KEY_F0));
    }
    // Entries disagree on the keypad's names and number modified keys freely, so those go by their bytes.
    const std::unique_ptr<char, void (*)(void*)> bytes{keybound(key, 0), std::free};
    return bytes && *bytes == escape ? decode_sequence(bytes.get() + 1) : std::nullopt;
}

/// A paste is text for a field, and never keys. It is read to its end, or until the terminal falls silent.
std::optional<screen::Input> read_paste(bool wants_text) {
    constexpr std::string_view paste_end = "\x1b[201~";
    std::string text;
    wtimeout(stdscr, paste_wait_ms);
    while (!text.ends_with(paste_end)) {
        wint_t read = 0;
        const int kind = wget_wch(stdscr, &read);
        if (kind == ERR) {
            break;
        }
        if (kind == OK) {
            text += screen::to_utf8(read == '\r' ? U'\n' : read);
        }
    }
    nodelay(stdscr, true);
    text.resize(std::min(text.size(), text.rfind(paste_end)));
    return wants_text ? std::optional<screen::Input>{screen::TextTyped{std::move(text)}} : std::nullopt;
}

/// Esc alone, or the start of a sequence, which is read whole so that no part of it can act as a key.
std::optional<screen::Input> after_escape(bool wants_text) {
    wint_t first = 0;
    const int kind = wget_wch(stdscr, &first);
    if (kind == KEY_CODE_YES) {
        ungetch(static_cast<int>(first));
    } else if (kind == OK && first < ' ') {
        unget_wch(static_cast<wchar_t>(first));
    }
    if (kind != OK || first < ' ') {
        return named_key("Escape");
    }
    if (first != '[' && first != 'O') {
        return std::nullopt;  // Alt and a key, which belongs to the desktop
    }
    std::string sequence(1, static_cast<char>(first));
    wtimeout(stdscr, sequence_wait_ms);
    while (!is_whole_sequence(sequence) && sequence.size() < longest_sequence) {
        const int next = wgetch(stdscr);
        // Any byte may follow: an old mouse report gives a column past 222 as 0.
        if (next == ERR || next > UCHAR_MAX) {
            break;
        }
        sequence += static_cast<char>(next);
    }
    nodelay(stdscr, true);
    return sequence == paste_start ? read_paste(wants_text) : decode_sequence(sequence);
}

std::optional<screen::Input> from_character(wint_t character, bool wants_text) {
    switch (character) {
    case escape:
        return after_escape(wants_text);
    case '\r':
    case '\n':
        return named_key("Enter");
    case '\t':
        return named_key("Tab");
    case '\b':
    case rub_out:
        return named_key("Backspace");
    default:
        break;
    }
    if (character < ' ') {
        return screen::KeyDown{.character = U'a' + character - 1, .control = true, .will_release = false};
    }
    if (wants_text) {
        return screen::TextTyped{screen::to_utf8(character)};
    }
    return screen::KeyDown{.character = character, .will_release = false};
}

}  // namespace

std::optional<screen::Input> read_input(bool wants_text) {
    for (;;) {
        wint_t read = 0;
        const int kind = wget_wch(stdscr, &read);
        if (kind == ERR) {
            return std::nullopt;
        }
        if (auto input = kind == KEY_CODE_YES ? from_curses_key(static_cast<int>(read))
                                              : from_character(read, wants_text)) {
            return input;
        }
    }
}

}  // namespace wickdelve::platform
