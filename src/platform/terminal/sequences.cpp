#include "platform/terminal/sequences.hpp"

#include <cstdio>
#include <map>

namespace wickdelve::platform {
namespace {

constexpr std::string_view old_mouse_prefix = "[M";

struct MouseReport {
    unsigned state = 0;
    unsigned column = 0;
    unsigned row = 0;
    bool is_release = false;
};

/// "[<0;12;5M", as we ask for. A terminal that lacks that form, such as GNU screen 4.6, sends the old one:
/// "[M" and three bytes.
std::optional<MouseReport> read_mouse(const std::string& sequence) {
    if (sequence.starts_with(old_mouse_prefix)) {
        const auto number = [&](std::size_t place) {
            return static_cast<unsigned>(
                static_cast<unsigned char>(sequence[old_mouse_prefix.size() + place] - ' '));
        };
        constexpr unsigned release = 3;  // of whichever button
        const bool is_release = number(0) == release;
        return MouseReport{is_release ? 0 : number(0), number(1), number(2), is_release};
    }
    MouseReport report{.is_release = sequence.back() == 'm'};
    const int count =
        std::sscanf(sequence.c_str(), "[<%3u;%5u;%5u", &report.state, &report.column, &report.row);
    return count == 3 ? std::optional{report} : std::nullopt;
}

std::optional<screen::Input> decode_mouse(MouseReport report) {
    constexpr unsigned button_bits = 3;
    constexpr unsigned left_button = 0;
    constexpr unsigned right_button = 2;
    constexpr unsigned control_bit = 16;
    constexpr unsigned motion_bit = 32;
    constexpr unsigned wheel_bit = 64;
    constexpr unsigned extra_button_bit = 128;

    const auto [state, column, row, is_release] = report;
    if ((state & extra_button_bit) != 0) {
        return std::nullopt;
    }
    const unsigned button = state & button_bits;
    if ((state & wheel_bit) != 0) {
        if (button > 1) {
            return std::nullopt;  // sideways
        }
        return screen::Wheel{.notches = button == 0 ? -1 : 1, .control = (state & control_bit) != 0};
    }
    using enum screen::Pointer::Phase;
    using Kind = screen::Pointer::Kind;
    const bool has_moved = (state & motion_bit) != 0;
    if (!has_moved && button != left_button && button != right_button) {
        return std::nullopt;
    }
    // Ctrl and a click is a Mac's right click.
    const bool is_right = button == right_button || (state & control_bit) != 0;
    // Reports count from 1, and we give the middle of the cell.
    return screen::Pointer{.phase = has_moved ? moved : (is_release ? up : down),
                           .kind = is_right ? Kind::right_button : Kind::left_button,
                           .x = static_cast<float>(column) - 0.5F,
                           .y = static_cast<float>(row) - 0.5F};
}

/// Empty if the game has no use for the key.
std::string code_in(const std::string& sequence, unsigned number) {
    static const std::map<char, const char*> by_letter{
        {'A', "ArrowUp"}, {'B', "ArrowDown"}, {'C', "ArrowRight"}, {'D', "ArrowLeft"}, {'E', "Numpad5"},
        {'F', "End"},     {'G', "Numpad5"},   {'H', "Home"},       {'M', "Enter"},     {'Z', "Tab"},
        {'a', "ArrowUp"}, {'b', "ArrowDown"}, {'c', "ArrowRight"}, {'d', "ArrowLeft"},
    };
    static const std::map<unsigned, const char*> by_number{
        {1, "Home"},   {2, "Insert"},   {3, "Delete"}, {4, "End"},
        {5, "PageUp"}, {6, "PageDown"}, {7, "Home"},   {8, "End"},
    };
    const char last = sequence.back();
    if (sequence.front() == 'O' && last >= 'p' && last <= 'y') {
        return "Numpad" + std::to_string(last - 'p');
    }
    if (last == '~') {
        return by_number.contains(number) ? by_number.at(number) : "";
    }
    return by_letter.contains(last) ? by_letter.at(last) : "";
}

}  // namespace

screen::KeyDown named_key(std::string code) {
    return {.code = std::move(code), .will_release = false};
}

bool is_whole_sequence(const std::string& sequence) {
    if (sequence.starts_with(old_mouse_prefix)) {
        return sequence.size() == old_mouse_prefix.size() + 3;
    }
    return sequence.size() > 1 && sequence.back() >= '@';
}

std::optional<screen::Input> decode_sequence(const std::string& sequence) {
    if (!is_whole_sequence(sequence)) {
        return std::nullopt;
    }
    if (sequence.starts_with("[<") || sequence.starts_with(old_mouse_prefix)) {
        return read_mouse(sequence).and_then(decode_mouse);
    }
    if (sequence.find_first_not_of("0123456789;", 1) != sequence.size() - 1) {
        return std::nullopt;  // the terminal's answer to something that another program asked
    }
    // The keypad's operators, from * to /, when the terminal has it in application mode.
    const char last = sequence.back();
    if (sequence.front() == 'O' && last >= 'j' && last <= 'o') {
        return screen::KeyDown{.character = static_cast<char32_t>('*' + (last - 'j')), .will_release = false};
    }

    constexpr unsigned shift_bit = 1;
    constexpr unsigned alt_bit = 2;
    constexpr unsigned control_bit = 4;
    unsigned number = 1;
    unsigned modifiers_plus_one = 1;
    std::sscanf(sequence.c_str() + 1, "%3u;%3u", &number, &modifiers_plus_one);
    screen::KeyDown key = named_key(code_in(sequence, number));
    if (key.code.empty() || ((modifiers_plus_one - 1) & alt_bit) != 0) {
        return std::nullopt;
    }
    // rxvt gives a modified arrow a small letter.
    const char rxvt_modifier = last >= 'a' && last <= 'd' ? sequence.front() : '\0';
    key.shift = ((modifiers_plus_one - 1) & shift_bit) != 0 || last == 'Z' || rxvt_modifier == '[';
    key.control = ((modifiers_plus_one - 1) & control_bit) != 0 || rxvt_modifier == 'O';
    return key;
}

}  // namespace wickdelve::platform
