#include "ui/input/stray_taps.hpp"

#include <cmath>

#include "ui/input/touch.hpp"

namespace wickdelve::ui {
namespace {

constexpr screen::Time double_tap_ms = 500;
constexpr screen::Time pause_after_surprise_ms = 1000;

/// How far the second of two presses may wander, in rows.
constexpr float mouse_wander = 0.75F;
constexpr float finger_wander = 2.5F;

bool is_same_spot(const screen::Pointer& a, const screen::Pointer& b) {
    const float wander = a.kind == screen::Pointer::Kind::finger ? finger_wander : mouse_wander;
    return a.kind == b.kind && std::hypot((a.x - b.x) / columns_in_a_row, a.y - b.y) <= wander;
}

}  // namespace

void StrayTaps::note_change(screen::Time now) {
    has_changed_ = true;
    // The last screen of a run opens a moment after the last blow, and the hand may still be going.
    if (is_surprised_ && now - last_at_ < 2 * pause_after_surprise_ms) {
        last_at_ = now;
    }
}

bool StrayTaps::admits(const screen::Pointer& press, screen::Time now) {
    const screen::Time pause = is_surprised_ ? pause_after_surprise_ms : double_tap_ms;
    const bool goes_on = last_ && is_same_spot(*last_, press) && now - last_at_ < pause;
    has_changed_ = has_changed_ && goes_on;
    is_surprised_ = is_surprised_ && goes_on;
    last_ = press;
    last_at_ = now;
    return !has_changed_;
}

}  // namespace wickdelve::ui
