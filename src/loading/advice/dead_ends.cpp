#include "loading/advice/dead_ends.hpp"

#include <fmt/format.h>

#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

/// The least and the most that the counter can be brought to.
SignedAmount reach_of(const Uses& uses, CounterId id, const Counter& counter) {
    SignedAmount reach{counter.per_turn < 0 ? counter.least : counter.start,
                       counter.per_turn > 0 ? counter.most : counter.start};
    const auto within_limits = [&](int value) {
        return std::min<int>(std::max<int>(value, counter.least), counter.most);
    };
    for (auto [each, end] = uses.values.equal_range(id); each != end; ++each) {
        reach = {std::min(reach.least, within_limits(each->second.least)),
                 std::max(reach.most, within_limits(each->second.most))};
    }
    return reach;
}

std::string reach_text(const Counter& counter, SignedAmount reach) {
    return reach.least == reach.most
               ? fmt::format(R"({} is always {}, since no "add" or "set" changes it)", in_quotes(counter.id),
                             reach.least)
               : fmt::format("{} is always from {} to {}", in_quotes(counter.id), reach.least, reach.most);
}

void advise_on_conditions(Reading& reading, const Pack& pack, std::span<const SignedAmount> reaches) {
    constexpr std::string_view never = "nothing can make this condition true: ";
    for (const auto& [at, condition] : reading.uses.conditions) {
        if (condition.has && !condition.negate && !reading.uses.statuses.contains(condition.has)) {
            reading.warn(
                at, fmt::format("{}no effect gives the status {}", never, in_quotes(pack[condition.has].id)));
        } else if (condition.counter) {
            const SignedAmount reach = reaches[condition.counter.index];
            const SignedAmount wanted = condition.bounds();
            const bool always_fits = wanted.least <= reach.least && reach.most <= wanted.most &&
                                     !condition.is_about_creature() && !condition.carries;
            if (condition.negate ? always_fits : wanted.least > reach.most || wanted.most < reach.least) {
                reading.warn(at, fmt::format("{}{}", never, reach_text(pack[condition.counter], reach)));
            }
        }
    }
}

void advise_on_thresholds(const Validator& validator, const Counter& counter, SignedAmount reach) {
    const auto can_rise_to = [&](int mark) { return reach.least < mark && mark <= reach.most; };
    const auto can_fall_to = [&](int mark) { return reach.least <= mark && mark < reach.most; };
    for (int index = 0; const Threshold& threshold : counter.thresholds) {
        if (std::ranges::none_of(threshold.reaches, can_rise_to) &&
            std::ranges::none_of(threshold.falls_to, can_fall_to) &&
            (threshold.every == 0 || reach.least == reach.most)) {
            validator.warn(fmt::format("/thresholds/{}", index),
                           "this threshold is never crossed: " + reach_text(counter, reach));
        }
        ++index;
    }
}

template <class T>
void advise_on_unused(Reading& reading, const Json::Object& entries, const Table<T>& table,
                      const std::set<Id<T>>& used, std::string_view effect) {
    for (const Id<T> id : table.ids()) {
        if (!used.contains(id)) {
            reading.warn(entries[id.index].at, fmt::format(R"(no "{}" effect names the {} {})", effect,
                                                           noun_of<T>, in_quotes(table[id].id)));
        }
    }
}

}  // namespace

void advise_on_dead_ends(Reading& reading, ReadPack& read) {
    const Pack& pack = *read.pack;
    std::vector<SignedAmount> reaches;
    for (const CounterId id : pack.counters.ids()) {
        reaches.push_back(reach_of(reading.uses, id, pack[id]));
        advise_on_thresholds({reading, read.text[Section::counters][id.index].value}, pack[id],
                             reaches.back());
    }
    advise_on_conditions(reading, pack, reaches);
    advise_on_unused(reading, read.text[Section::questions], pack.questions, reading.uses.questions, "ask");
    advise_on_unused(reading, read.text[Section::endings], pack.endings, reading.uses.endings, "end");
}

}  // namespace wickdelve
