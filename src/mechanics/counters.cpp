#include "mechanics/counters.hpp"

namespace wickdelve {
namespace {

int last_multiple(int value, int step) {
    return value - (((value % step) + step) % step);
}

}  // namespace

int Holdings::count_of(ItemId item) const {
    int total = 0;
    for (const auto& [kind, count] : carried) {
        total += kind == item ? count : 0;
    }
    return total;
}

int value_of(const Pack& pack, const CounterValues& values, CounterId counter) {
    const auto found = std::ranges::lower_bound(values, counter, {}, &CounterValue::counter);
    return found != values.end() && found->counter == counter ? found->value : pack[counter].start.value;
}

int value_of(const Pack& pack, const Holdings& holdings, CounterId counter) {
    return value_of(pack, holdings.counters, counter);
}

CounterValues shown_counters(const Pack& pack, const Holdings& holdings) {
    CounterValues shown;
    for (const CounterId id : pack.counters.ids()) {
        const Shows shows = pack[id].shows;
        const int value = value_of(pack, holdings, id);
        if (shows == Shows::number || shows == Shows::bar || (shows != Shows::never && value != 0)) {
            shown.push_back({id, value});
        }
    }
    return shown;
}

CounterId score_counter(const Pack& pack) {
    for (const CounterId id : pack.counters.ids()) {
        if (pack[id].is_score) {
            return id;
        }
    }
    return {};
}

SignedAmount span_around(const Counter& counter, int value) {
    SignedAmount span{counter.least, counter.most};
    const auto take_in = [&](int mark) {
        span = mark <= value ? SignedAmount{std::max(span.least, mark), span.most}
                             : SignedAmount{span.least, std::min(span.most, mark)};
    };
    for (const Threshold& threshold : counter.thresholds) {
        std::ranges::for_each(threshold.reaches, take_in);
        if (threshold.every > 0) {
            take_in(last_multiple(value, threshold.every));
            take_in(last_multiple(value, threshold.every) + threshold.every);
        }
    }
    return span;
}

int crossings(const Threshold& threshold, int from, int to) {
    const auto rises_to = [&](int mark) { return from < mark && mark <= to; };
    const auto falls_to = [&](int mark) { return to <= mark && mark < from; };
    const int step = threshold.every;
    const int multiples =
        step > 0 && to > from ? (last_multiple(to, step) - last_multiple(from, step)) / step : 0;
    return multiples + static_cast<int>(std::ranges::count_if(threshold.reaches, rises_to) +
                                        std::ranges::count_if(threshold.falls_to, falls_to));
}

std::string fill_in(const Pack& pack, const CounterValues& values, std::string text) {
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close == std::string::npos || text[close] != '}') {
            continue;
        }
        if (const CounterId counter =
                pack.counters.find(std::string_view{text}.substr(open + 1, close - open - 1))) {
            text.replace(open, close - open + 1, std::to_string(value_of(pack, values, counter)));
        }
    }
    return text;
}

}  // namespace wickdelve
