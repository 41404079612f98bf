// Borrows the terminal, and gives it back as it was however the program ends.
#pragma once

#include <expected>
#include <memory>
#include <string>

#include "screen/input.hpp"

namespace wickdelve::platform {

/// ncurses is running while one of these exists.
class RawTerminal {
public:
    static std::expected<std::unique_ptr<RawTerminal>, std::string> open();
    RawTerminal(const RawTerminal&) = delete;
    RawTerminal& operator=(const RawTerminal&) = delete;
    ~RawTerminal();

    /// Gives the terminal back and stops the process. Returns when the shell continues it.
    static void suspend();

    /// After a stop that could not be caught, during which the shell has set the terminal's modes.
    static void take_back();

    /// Takes the terminal's present size.
    static screen::Resized refit();

    /// Asks the terminal to put this on the clipboard. It may refuse, and does not say.
    static void copy(std::string_view text);

    static bool has_hung_up();

private:
    RawTerminal();
};

}  // namespace wickdelve::platform
