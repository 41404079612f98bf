#include "platform/terminal/raw_terminal.hpp"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>

#include "loading/codecs/base64.hpp"
#include "platform/native/environment.hpp"
#include "platform/terminal/ncurses.hpp"
#include "platform/terminal/terminfo.hpp"
#include "screen/text.hpp"

namespace wickdelve::platform {
namespace {

/// Every movement and button of the mouse, in the encoding that has no limit on columns; and marks round a
/// paste.
constexpr std::string_view reports_on = "\x1b[?1003h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view reports_off = "\x1b[?2004l\x1b[?1006l\x1b[?1003l";

/// Long enough for a key's sequence to arrive whole, and too short to feel after pressing Esc.
constexpr int escape_wait_ms = 25;

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGQUIT};

/// What a crash handler needs, made ready beforehand because it may not call ncurses.
struct CrashRestore {
    termios modes{};
    std::string sequences;
    std::array<char, 1U << 16U> stack{};  ///< the crash may be the real stack running out
};
CrashRestore rescue;

void write_directly(std::string_view bytes) {
    [[maybe_unused]] const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
}

std::string capability(const char* name) {
    const char* sequence = tigetstr(name);
    const std::string text = sequence == nullptr ? "" : sequence;
    return text.substr(0, text.find("$<"));  // a delay, which only ncurses can act on
}

/// A terminal that knows of a mouse is like enough to xterm to take these, or to ignore them.
void send_xterm_sequence(std::string_view sequence) {
    if (!capability("kmous").empty()) {
        write_directly(sequence);
    }
}

void restore_and_crash(int number) {
    write_directly(rescue.sequences);
    ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &rescue.modes);
    std::raise(number);
}

void prepare_rescue() {
    rescue.sequences = capability("kmous").empty() ? "" : reports_off;
    for (const char* name : {"sgr0", "op", "cnorm", "rmkx", "rmcup"}) {
        rescue.sequences += capability(name);
    }
    const stack_t stack{.ss_sp = rescue.stack.data(), .ss_size = rescue.stack.size()};
    ::sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = restore_and_crash;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK);
    for (const int number : crash_signals) {
        ::sigaction(number, &action, nullptr);
    }
}

/// LC_ALL=C, or a locale that names another character set.
bool asks_for_no_utf8() {
    const std::string all = variable("LC_ALL");
    const std::string own = all.empty() ? variable("LC_CTYPE") : all;
    const std::string name = screen::lower_case(own.empty() ? variable("LANG") : own);
    return all == "C" || all == "POSIX" || (name.contains('.') && !name.contains("utf"));
}

/// Over SSH and in containers the locale is often unset or not installed, though the terminal speaks UTF-8.
void choose_locale() {
    std::setlocale(LC_CTYPE, "");
    if (std::string_view{nl_langinfo(CODESET)} == "ANSI_X3.4-1968" && !asks_for_no_utf8()) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
}

/// Ctrl-S is a slip away from the movement keys, and would freeze the screen.
void disable_flow_control() {
    termios modes{};
    ::tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

void give_back() {
    send_xterm_sequence(reports_off);
    endwin();
}

}  // namespace

std::expected<std::unique_ptr<RawTerminal>, std::string> RawTerminal::open() {
    if (::isatty(STDOUT_FILENO) == 0 || ::tcgetattr(STDIN_FILENO, &rescue.modes) != 0) {
        return std::unexpected("this is not a terminal; use --ui text to play through a pipe");
    }
    choose_locale();
    return start_curses().transform([] { return std::unique_ptr<RawTerminal>{new RawTerminal}; });
}

RawTerminal::RawTerminal() {
    prepare_rescue();
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    leaveok(stdscr, true);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    typeahead(-1);
    set_escdelay(escape_wait_ms);
    keyok(KEY_MOUSE, false);  // see keys.hpp
    disable_flow_control();
    send_xterm_sequence(reports_on);
}

RawTerminal::~RawTerminal() {
    give_back();
    for (const int number : crash_signals) {
        std::signal(number, SIG_DFL);
    }
}

void RawTerminal::suspend() {
    give_back();
    const auto handler = std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    std::signal(SIGTSTP, handler);
    doupdate();
    send_xterm_sequence(reports_on);
}

void RawTerminal::take_back() {
    reset_prog_mode();
}

screen::Resized RawTerminal::refit() {
    winsize size{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    // The terminal may have cut or wrapped its lines, even if it ended at the size it had.
    wrefresh(curscr);
    return {.columns = COLS, .rows = LINES, .is_terminal = true};
}

void RawTerminal::copy(std::string_view text) {
    send_xterm_sequence("\x1b]52;c;" + to_base64(text) + "\a");
}

bool RawTerminal::has_hung_up() {
    return ::isatty(STDIN_FILENO) == 0;
}

}  // namespace wickdelve::platform
