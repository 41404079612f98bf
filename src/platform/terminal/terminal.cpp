#include "platform/terminal/terminal.hpp"

#include <csignal>

#include "platform/native/signals.hpp"
#include "platform/terminal/keys.hpp"
#include "platform/terminal/painter.hpp"
#include "platform/terminal/raw_terminal.hpp"

namespace wickdelve::platform {

/// Where a terminal does not mark a paste, it can bring thousands of keys at once, and what they change is
/// held until it is shown.
constexpr int most_inputs_unshown = 32;

ExitResult run_in_terminal(app::Launch launch) {
    // Caught before ncurses starts, which otherwise installs handlers that end the program unsaved.
    Signals signals{SIGTSTP, SIGCONT, SIGWINCH};
    const auto console = RawTerminal::open();
    if (!console) {
        return std::unexpected(console.error());
    }
    Painter painter;
    const auto show = [&](const Changes& changes) {
        if (changes.screen != nullptr) {
            painter.paint(*changes.screen);
        }
        if (changes.copied) {
            RawTerminal::copy(*changes.copied);
        }
    };

    AppRunner runner{std::move(launch), app::Host::Kind::terminal, [&signals] { signals.ring(); }};
    runner.send(RawTerminal::refit());
    for (runner.present(show); !runner.is_over(); runner.present(show)) {
        if (signals.wait(STDIN_FILENO, runner.timeout())) {
            for (int count = 1; const auto input = read_input(runner.wants_text()); ++count) {
                runner.send(*input);
                if (count % most_inputs_unshown == 0) {
                    runner.present(show);
                }
            }
            if (RawTerminal::has_hung_up()) {
                runner.leave();
            }
        }
        while (const auto number = signals.take()) {
            if (*number == SIGTSTP) {
                runner.send(app::Leaving{.for_good = false});
                runner.present(show);
                RawTerminal::suspend();
            } else if (*number == SIGCONT) {
                RawTerminal::take_back();
            }
            if (*number == SIGTSTP || *number == SIGCONT || *number == SIGWINCH) {
                runner.send(RawTerminal::refit());
            } else {
                runner.leave();
            }
        }
        runner.wake_if_due();
    }
    return runner.ending();
}

}  // namespace wickdelve::platform
