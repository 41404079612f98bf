#include "rules/effects/counters.hpp"

#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/effects/effects.hpp"
#include "rules/player/identification.hpp"

namespace wickdelve {
namespace {

/// Health that is added to the most comes filled, as a boon's does.
void take_on_counted_traits(Play& play) {
    Actor& player = play.world.player;
    const int was_most = max_health_of(play, player);
    sum_traits(play, player);
    player.health += std::max(max_health_of(play, player) - was_most, 0);
    test_footing(play, player);
    play.work_left -= static_cast<int>(play.pack.counters.entries.size());
}

}  // namespace

int counter_value(const Play& play, CounterId counter) {
    return value_of(play.pack, play.world.hero.counters, counter);
}

void set_counter(Play& play, CounterId counter, std::int64_t value) {
    const Counter& kind = play.pack[counter];
    const int from = counter_value(play, counter);
    const auto to = static_cast<int>(std::clamp<std::int64_t>(value, kind.least, kind.most));
    if (to == from) {
        return;
    }
    CounterValues& values = play.world.hero.counters;
    const auto place = std::ranges::lower_bound(values, counter, {}, &CounterValue::counter);
    if (place != values.end() && place->counter == counter) {
        place->value = to;
    } else {
        values.insert(place, {counter, to});
    }
    if (kind.traits) {
        take_on_counted_traits(play);
    }
    const Actor& player = play.world.player;
    for (const Threshold& threshold : kind.thresholds) {
        play.work_left -=
            static_cast<int>(threshold.reaches.size() + threshold.falls_to.size() + threshold.when.size());
        int times = crossings(threshold, from, to);
        if (times > 0 && conditions_hold(play, threshold.when, &player, &player)) {
            // Half of the work that is left is kept for the effects themselves.
            for (times = std::min(times, play.work_left / 2); times > 0; --times, --play.work_left) {
                follow_with(play, threshold.effects,
                            {.source = player.id, .origin = player.position, .thing = kind.name}, player);
            }
        }
    }
}

void tick_counters(Play& play) {
    for (const CounterId id : play.pack.counters.ids()) {
        if (const int change = play.pack[id].per_turn; change != 0 && play.work_left > 0) {
            set_counter(play, id, counter_value(play, id) + change);
        }
    }
}

Holdings holdings_of(const Play& play) {
    Holdings holdings{.counters = play.world.hero.counters};
    holdings.carried.reserve(play.world.hero.inventory.size());
    for (const Stack& stack : play.world.hero.inventory) {
        if (view_of(play, stack).kind) {
            holdings.carried.emplace_back(stack.kind, stack.count);
        }
    }
    return holdings;
}

}  // namespace wickdelve
