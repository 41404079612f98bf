#include "ui/input/pacing.hpp"

#include <algorithm>
#include <array>

namespace wickdelve::ui {
namespace {

bool can_be_held(Action action) {
    return direction_of(action) || action == Action::wait;
}

/// In a terminal every key repeats, and these would go on spending turns.
bool needs_a_brake(Action action) {
    constexpr std::array attacks{Action::fight,     Action::shoot,    Action::skill,
                                 Action::throw_oil, Action::set_down, Action::again};
    return can_be_held(action) || std::ranges::contains(attacks, action);
}

}  // namespace

void KeyRepeat::press(const std::string& key, Action action, screen::Time now, const Settings& settings) {
    held_.reset();
    if (can_be_held(action) && settings.repeat_delay_ms > 0 && settings.repeat_interval_ms > 0) {
        held_ = Held{key, action, now + settings.repeat_delay_ms};
    }
}

void KeyRepeat::release(const std::string& key) {
    if (held_ && held_->key == key) {
        held_.reset();
    }
}

std::optional<Action> KeyRepeat::take_due(screen::Time now, const Settings& settings) {
    if (!held_ || now < held_->due) {
        return {};
    }
    // A slightly late wake keeps the beat. A very late one starts it afresh, so that steps never bunch up.
    const screen::Time interval = settings.repeat_interval_ms;
    held_->due = (now - held_->due < interval / 2 ? held_->due : now) + interval;
    return held_->action;
}

std::optional<screen::Time> KeyRepeat::wake_at() const {
    return held_ ? std::optional{held_->due} : std::nullopt;
}

bool TerminalBrake::admits(Action action, screen::Time now) {
    // Held, the key for "again" would empty the pack, with nothing to stop it.
    is_on_ = (is_on_ || action == Action::again) && needs_a_brake(action) && action == last_ &&
             now - last_at_ < pause_ms;
    last_ = action;
    last_at_ = now;
    return !is_on_;
}

}  // namespace wickdelve::ui
