#include "ui/input/touch.hpp"

#include <cmath>

namespace wickdelve::ui {
namespace {

constexpr float usual_row_pixels = 16;
constexpr float tap_slack_pixels = 10;  ///< a finger that moves further has not tapped
constexpr float swipe_pixels = 19;
constexpr float pinch_ratio = 1.25F;
constexpr screen::Time long_press_ms = 450;

/// A swipe is straight unless its lesser part is this much of its greater, since straight is meant more
/// often.
constexpr float diagonal_share = 0.5F;

Point cell_under(float x_in_rows, float y) {
    return {static_cast<int>(x_in_rows * columns_in_a_row), static_cast<int>(y)};
}

int swipe_sign(float along, float across) {
    return std::abs(along) < std::abs(across) * diagonal_share ? 0 : along < 0 ? -1 : 1;
}

}  // namespace

Touched Fingers::track(const screen::Pointer& pointer, screen::Time now, float row_pixels) {
    using Phase = screen::Pointer::Phase;
    const Spot spot{pointer.x / columns_in_a_row, pointer.y};
    if (pointer.phase == Phase::down) {
        std::erase_if(down_, [&](const Finger& each) { return each.id == pointer.finger; });
        down_.push_back({pointer.finger, spot, spot});
        can_swipe_ = can_drag_ = down_.size() == 1;
        hold_at_ = can_swipe_ ? std::optional{now + long_press_ms} : std::nullopt;
        dragged_ = {};
        pinch_from_ = spread();
        return {};
    }
    const auto finger = std::ranges::find(down_, pointer.finger, &Finger::id);
    if (finger == down_.end()) {
        return {};
    }
    finger->now = spot;
    Touched touched;
    if (pointer.phase != Phase::cancelled) {
        touched = down_.size() > 1 ? pinch() : drag(*finger, row_pixels > 0 ? row_pixels : usual_row_pixels);
    }
    if (pointer.phase == Phase::up && hold_at_) {
        touched.gestures.push_back(
            {.kind = Gesture::Kind::tap, .at = cell_under(finger->start.x, finger->start.y)});
    }
    if (pointer.phase != Phase::moved) {
        down_.erase(finger);
        hold_at_.reset();
    }
    return touched;
}

Touched Fingers::drag(const Finger& finger, float row_pixels) {
    const float across = finger.now.x - finger.start.x;
    const float down = finger.now.y - finger.start.y;
    const Point at = cell_under(finger.start.x, finger.start.y);
    Touched touched;
    const float distance = std::hypot(across, down) * row_pixels;
    if (distance >= tap_slack_pixels) {
        hold_at_.reset();
    }
    if (can_swipe_ && distance >= swipe_pixels) {
        can_swipe_ = false;
        const Point step{swipe_sign(across, down), swipe_sign(down, across)};
        touched.gestures.push_back({.kind = Gesture::Kind::swipe, .at = at, .step = step});
    }
    const Point dragged = cell_under(across, down);
    if (can_drag_ && !hold_at_ && dragged != dragged_) {
        touched.gestures.push_back({.kind = Gesture::Kind::drag,
                                    .at = at,
                                    .step = {0, dragged.y - dragged_.y},
                                    .to = cell_under(finger.now.x, finger.now.y)});
        dragged_ = dragged;
    }
    return touched;
}

Touched Fingers::pinch() {
    const float apart = spread();
    if (apart <= pinch_from_ * pinch_ratio && apart * pinch_ratio >= pinch_from_) {
        return {};
    }
    const Action zoom = apart > pinch_from_ ? Action::zoom_in : Action::zoom_out;
    pinch_from_ = apart;
    return {.zoom = zoom};
}

float Fingers::spread() const {
    return std::hypot(down_.front().now.x - down_.back().now.x, down_.front().now.y - down_.back().now.y);
}

std::optional<Gesture> Fingers::take_due(screen::Time now) {
    if (!hold_at_ || now < *hold_at_) {
        return {};
    }
    hold_at_.reset();
    can_swipe_ = false;
    return Gesture{.kind = Gesture::Kind::hold,
                   .at = cell_under(down_.front().start.x, down_.front().start.y)};
}

void Fingers::disown() {
    hold_at_.reset();
    can_swipe_ = can_drag_ = false;
}

void Fingers::rescale(float factor) {
    for (Finger& finger : down_) {
        finger.start = {finger.start.x * factor, finger.start.y * factor};
        finger.now = {finger.now.x * factor, finger.now.y * factor};
    }
    pinch_from_ *= factor;
}

}  // namespace wickdelve::ui
