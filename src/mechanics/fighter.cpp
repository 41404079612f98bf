#include "mechanics/fighter.hpp"

#include "mechanics/mended_rules.hpp"
#include "mechanics/tiles.hpp"

namespace wickdelve {
namespace {

/// A sum keeps to the limits of its parts, so that no pile of traits can overflow what is worked out from it.
template <int Least, int Most>
void add_within_bounds(Bounded<Least, Most>& sum, std::int64_t more) {
    sum = static_cast<int>(std::clamp<std::int64_t>(sum + more, Least, Most));
}

bool is_true_of(const Pack& pack, const Condition& condition, const Fighter& who) {
    return (!condition.is || who.is(*condition.is)) && (!condition.has || who.has(condition.has)) &&
           (!condition.tagged ||
            (who.kind && std::ranges::contains(pack[who.kind].tags, condition.tagged))) &&
           (!condition.standing_on || has_tag(pack, who.tile, condition.standing_on));
}

bool is_true_of(const Pack& pack, const Condition& condition, const Holdings& holdings) {
    const auto fits = [bounds = condition.bounds()](int number) {
        return bounds.least <= number && number <= bounds.most;
    };
    return (!condition.counter || fits(value_of(pack, holdings, condition.counter))) &&
           (!condition.carries || fits(holdings.count_of(condition.carries)));
}

const Holdings& holdings_of_either(const Fighter* one, const Fighter* other) {
    static const Holdings nothing;
    for (const Fighter* each : {one, other}) {
        if (each != nullptr && each->holdings != nothing) {
            return each->holdings;
        }
    }
    return nothing;
}

}  // namespace

void TraitSum::add(const Traits& traits, int times) {
    parts.push_back(&traits);
    for (const Flag flag : traits.flags) {
        flags |= 1U << static_cast<unsigned>(flag);
    }
    std::apply(
        [&](auto&... sums) {
            std::apply(
                [&](const auto&... more) { (add_within_bounds(sums, std::int64_t{more} * times), ...); },
                traits.stats.fields());
        },
        stats.fields());
}

bool TraitSum::is_immune_to(StatusId status) const {
    return std::ranges::any_of(
        parts, [&](const Traits* part) { return std::ranges::contains(part->immune, status); });
}

int TraitSum::resistance_to(ElementId element) const {
    if (has(Flag::invulnerable)) {
        return 100;
    }
    int percent = 0;
    for (const Traits* part : parts) {
        for (const Resistance& resistance : part->resists) {
            percent += resistance.element == element ? resistance.percent.value : 0;
        }
    }
    return std::clamp(percent, decltype(Resistance::percent)::least, 100);
}

bool Fighter::has(StatusId status) const {
    return std::ranges::contains(statuses, status, &ActiveStatus::status);
}

bool holds(const Pack& pack, const Conditions& conditions, const Fighter* self, const Fighter* other,
           const Holdings* holdings) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        const Fighter* who = condition.who == Party::self ? self : other;
        if (who == nullptr && condition.is_about_creature()) {
            return false;
        }
        if (who == nullptr && !condition.is_about_holdings()) {
            return condition.negate && mended::absence_can_be_tested(pack);
        }
        const bool is_so =
            (who == nullptr || is_true_of(pack, condition, *who)) &&
            (!condition.is_about_holdings() ||
             is_true_of(pack, condition, holdings != nullptr ? *holdings : holdings_of_either(self, other)));
        return is_so != condition.negate;
    });
}

int scaled(int amount, int percent) {
    const std::int64_t exact = std::int64_t{amount} * std::max(100 + percent, 0);
    return static_cast<int>((exact + 50) / 100);
}

}  // namespace wickdelve
