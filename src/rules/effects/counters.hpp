// Changes to the pack's counters, and the thresholds that they set off.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

int counter_value(const Play& play, CounterId counter);

/// The value is kept within the counter's limits. The effects of the thresholds that it crosses wait for
/// `settle`.
void set_counter(Play& play, CounterId counter, std::int64_t value);

/// Adds each counter's `per_turn`.
void tick_counters(Play& play);

Holdings holdings_of(const Play& play);

}  // namespace wickdelve
