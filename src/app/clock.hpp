// The two times that the app goes by: the platform's, which paces the game, and the date.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "run/day.hpp"
#include "screen/input.hpp"

namespace wickdelve::app {

struct Clock {
    std::function<std::int64_t()> unix_ms;
    screen::Time now = 0;  ///< of the input in hand

    [[nodiscard]] std::string today() const { return days_ago(0); }

    [[nodiscard]] std::string days_ago(int days) const {
        constexpr std::int64_t day_ms = 86'400'000;
        return day_of(unix_ms() - (days * day_ms));
    }
};

}  // namespace wickdelve::app
