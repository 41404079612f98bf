// The two times that the app goes by: the platform's, which paces the game, and the date.
#pragma once

#include <cstdint>
#include <string>

#include "run/day.hpp"
#include "screen/input.hpp"

namespace wickdelve::app {

struct Clock {
    std::int64_t unix_ms_at_zero = 0;
    screen::Time now = 0;  ///< of the input in hand

    [[nodiscard]] std::int64_t unix_ms() const { return unix_ms_at_zero + now; }
    [[nodiscard]] std::string today() const { return day_of(unix_ms()); }
};

}  // namespace wickdelve::app
