#include "ui/settings.hpp"

#include <algorithm>
#include <array>

namespace wickdelve::ui {
namespace {

constexpr std::array zoom_steps{50, 60, 70, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300, 400};

}  // namespace

int step_among(std::span<const int> steps, int value, int by) {
    if (by > 0) {
        const auto next = std::ranges::upper_bound(steps, value);
        return next == steps.end() ? steps.front() : *next;
    }
    const auto next = std::ranges::lower_bound(steps, value);
    return next == steps.begin() ? steps.back() : *std::prev(next);
}

void step_size(Bounded<50, 400>& percent, int by) {
    if (by > 0 ? percent < zoom_steps.back() : percent > zoom_steps.front()) {
        percent = step_among(zoom_steps, percent, by);
    }
}

}  // namespace wickdelve::ui
