// What the mouse or a finger did.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <wickdelve/grid/point.hpp>

#include "screen/shape.hpp"

namespace wickdelve::ui {

struct Gesture {
    enum class Kind : std::uint8_t {
        hover,
        tap,     ///< or a click, on no hotspot
        hold,    ///< a long press, or a right click
        swipe,   ///< `step` is one of the eight directions
        drag,    ///< a finger has moved `step.y` rows
        scroll,  ///< `step.y` is in notches of the wheel, positive down the page
    };

    Kind kind = Kind::tap;
    Point at;
    Point step;
    std::string button;  ///< of the hotspot at `at`, if there is one
    std::optional<screen::Spot>
        exactly;  ///< `at` with its fractions, since tiles need not line up with cells
};

}  // namespace wickdelve::ui
