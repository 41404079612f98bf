// How fast a held key acts. The pace is our own, and nothing is ever queued, so letting go stops at once.
#pragma once

#include <optional>

#include "screen/input.hpp"
#include "ui/input/action.hpp"
#include "ui/settings.hpp"

namespace wickdelve::ui {

/// For keys whose release will be reported.
class KeyRepeat {
public:
    /// Only steps and waiting repeat. Any other action ends what was repeating.
    void press(const std::string& key, Action action, screen::Time now, const Settings& settings);
    void release(const std::string& key);
    void stop() { held_.reset(); }

    /// At most one, however late it is asked.
    std::optional<Action> take_due(screen::Time now, const Settings& settings);
    [[nodiscard]] std::optional<screen::Time> wake_at() const;

private:
    struct Held {
        std::string key;
        Action action;
        screen::Time due;
    };

    std::optional<Held> held_;
};

/// For a terminal, where a held key is a stream of presses. After a threat or a wound, the stream must pause
/// to count.
class TerminalBrake {
public:
    static constexpr screen::Time pause_ms = 150;

    bool admits(Action action, screen::Time now);
    void apply() { is_on_ = true; }

private:
    std::optional<Action> last_;
    screen::Time last_at_ = 0;
    bool is_on_ = false;
};

}  // namespace wickdelve::ui
