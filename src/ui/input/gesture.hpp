// What the mouse or a finger did.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <wickdelve/grid/point.hpp>

#include "screen/shape.hpp"

namespace wickdelve::ui {

struct Gesture {
    enum class Kind : std::uint8_t {
        hover,
        tap,     ///< or a click, on no hotspot
        hold,    ///< a long press, or a right click
        swipe,   ///< `step` is one of the eight directions
        drag,    ///< from `at`, it has reached `to`; a finger has moved `step.y` more rows
        scroll,  ///< `step.y` is in notches of the wheel, positive down the page
    };

    Kind kind = Kind::tap;
    Point at;
    Point step;
    Point to;
    std::string button;  ///< of the hotspot at `at`, if there is one
    /// `at` with its fractions, since tiles need not line up with cells.
    std::optional<screen::Spot> exactly;
    bool is_finger = false;
};

/// The button of a hotspot that does nothing but hide what is behind it.
inline constexpr std::string_view no_button = "(none)";

}  // namespace wickdelve::ui
