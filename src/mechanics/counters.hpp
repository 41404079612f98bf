// The values of a pack's counters and the items that the player carries, as conditions and text see them.
#pragma once

#include "content/model/pack.hpp"

namespace wickdelve {

struct CounterValue {
    CounterId counter;
    int value = 0;
    WICKDELVE_FIELDS(counter, value)

    friend bool operator==(const CounterValue&, const CounterValue&) = default;
};

/// In the order of the pack's table. A counter that has never changed is left out.
using CounterValues = std::vector<CounterValue>;

struct Holdings {
    CounterValues counters;
    std::vector<std::pair<ItemId, int>> carried;  ///< only what the player knows by name

    [[nodiscard]] int count_of(ItemId item) const;

    friend bool operator==(const Holdings&, const Holdings&) = default;
};

int value_of(const Pack& pack, const CounterValues& values, CounterId counter);
int value_of(const Pack& pack, const Holdings& holdings, CounterId counter);

/// The counters that are on show now, with their values.
CounterValues shown_counters(const Pack& pack, const Holdings& holdings);

/// None if the pack names no counter as its score.
CounterId score_counter(const Pack& pack);

/// What a bar spans: from the last threshold that the value has reached to the next, or else the limits.
SignedAmount span_around(const Counter& counter, int value);

/// How many times a change of value sets the threshold off.
int crossings(const Threshold& threshold, int from, int to);

/// Puts each counter's value in the place of its `{id}`. All else stays as it is.
std::string fill_in(const Pack& pack, const CounterValues& values, std::string text);

}  // namespace wickdelve
