// The messages of a run. One that repeats is counted, not added.
#pragma once

#include <deque>

#include "screen/text.hpp"
#include "view/event.hpp"

namespace wickdelve::ui {

struct LogEntry {
    std::string text;
    Tone tone = Tone::plain;
    int turn = 0;
    int times = 1;
    bool is_fresh = true;  ///< it came with the latest command
    bool is_remark = false;
};

class Log {
public:
    Log() = default;
    explicit Log(std::deque<LogEntry> entries) : entries_{std::move(entries)} {}

    void add(const std::string& text, Tone tone, int turn);

    /// The interface's own word, such as a refusal. Each different one stands once.
    void remark(const std::string& text, int turn);

    /// Once the game moves on they no longer hold, and would crowd out what happened.
    void drop_remarks();

    /// A new command: what is there now is old.
    void age();

    /// Oldest first.
    [[nodiscard]] const std::deque<LogEntry>& entries() const { return entries_; }

private:
    std::deque<LogEntry> entries_;
};

screen::Rgb color_of(Tone tone);

/// "The rat bites you. ×3", in its tone.
screen::Phrase phrase_of(const LogEntry& entry);

/// The last lines of the log: `rows` of them, or up to `most_rows` if the latest messages need that many.
/// The messages of one turn run on, as a paragraph.
std::vector<screen::Text> last_lines(const Log& log, int width, int rows, int most_rows);

}  // namespace wickdelve::ui
