#include "forecast/imagined/bounds.hpp"

#include <algorithm>

namespace wickdelve {
namespace {

/// Each doubt doubles the trials. Past this many, some share a die.
constexpr std::size_t most_doubts = 3;

void widen(Amount& range, Amount other) {
    range = {std::min(range.least, other.least), std::max(range.most, other.most)};
}

void widen(Likelihood& likelihood, Likelihood other) {
    likelihood = likelihood == other ? likelihood : Likelihood::may;
}

template <class T>
void unite(std::vector<T>& all, const std::vector<T>& more) {
    for (const T& each : more) {
        if (!std::ranges::contains(all, each)) {
            all.push_back(each);
        }
    }
}

/// For lists of things that may happen: one that is in only one of them is in doubt.
template <class T, class Key>
void widen(std::vector<T>& all, const std::vector<T>& other, Key key) {
    for (T& each : all) {
        const bool is_in_both = std::ranges::contains(other, std::invoke(key, each), key);
        each.likelihood = is_in_both ? each.likelihood : Likelihood::may;
    }
    for (T each : other) {
        if (!std::ranges::contains(all, std::invoke(key, each), key)) {
            each.likelihood = Likelihood::may;
            all.push_back(each);
        }
    }
}

void widen(Fate& fate, const Fate& other) {
    widen(fate.damage, other.damage);
    widen(fate.health, other.health);
    widen(fate.dies, other.dies);
    widen(fate.falls, other.falls);
    widen(fate.slams, other.slams);
    fate.swayed_to = fate.swayed_to == other.swayed_to ? fate.swayed_to : std::nullopt;
    fate.turns_to = fate.turns_to == other.turns_to ? fate.turns_to : std::nullopt;
    widen(fate.gains, other.gains, &StatusGain::status);
    if (other.ends.empty()) {
        fate.ends.clear();
    } else if (!fate.ends.empty()) {
        unite(fate.ends, other.ends);
    }
}

void widen(Aftermath& aftermath, const Aftermath& other) {
    for (std::size_t index = 0; index < aftermath.creatures.size(); ++index) {
        widen(aftermath.creatures[index], other.creatures[index]);
    }
    if (aftermath.lantern && (!other.lantern || other.lantern->at != aftermath.lantern->at)) {
        aftermath.lantern.reset();
    }
    widen(aftermath.changes, other.changes,
          [](const CellChange& each) { return std::pair{each.at, each.terrain}; });
}

void widen(Risk& risk, const Risk& other) {
    widen(risk.damage, other.damage);
    widen(risk.later, other.later);
    widen(risk.health_lost, other.health_lost);
    widen(risk.falls, other.falls);
    widen(risk.kills, other.kills);
    unite(risk.statuses, other.statuses);
    unite(risk.sources, other.sources);
    risk.is_attacked = risk.is_attacked || other.is_attacked;
    risk.trap = risk.trap ? risk.trap : other.trap;
    risk.ignites = risk.ignites ? risk.ignites : other.ignites;
    risk.weight = std::max(risk.weight, other.weight);
}

void widen(Outcome& outcome, const Outcome& other) {
    widen(outcome.at_once, other.at_once);
    widen(outcome.by_end, other.by_end);
    widen(outcome.risk, other.risk);
    unite(outcome.area, other.area);
    outcome.is_certain = outcome.is_certain && other.is_certain;
    outcome.is_rolled = outcome.is_rolled || other.is_rolled;
}

/// What may have turned the course of events between two trials.
struct Doubts {
    std::vector<ActorId> creatures;
    std::vector<int> chances;
};

/// Where only the player's fate is wanted, no other creature matters but one with an attack to land.
Doubts doubts_between(const World& start, const Trial& low, const Trial& high, bool is_only_for_player) {
    Doubts doubts;
    bool courses_differ = false;
    for (std::size_t index = 0; index < low.outcome.by_end.creatures.size(); ++index) {
        const Fate& one = low.outcome.by_end.creatures[index];
        const Fate& other = high.outcome.by_end.creatures[index];
        if (is_only_for_player && one.kind &&
            !std::ranges::find(start.floor.monsters, ActorId{one.id}, &Actor::id)->wind_up) {
            continue;
        }
        const auto wounds_in = [&](const Trial& trial) {
            return std::ranges::count(trial.foresight.wounds, ActorId{one.id}, &Foresight::Wound::victim);
        };
        if (one.dies != other.dies ||
            low.outcome.at_once.creatures[index].dies != high.outcome.at_once.creatures[index].dies) {
            doubts.creatures.push_back(ActorId{one.id});
        }
        const bool is_wanted = !is_only_for_player || !one.kind;
        courses_differ =
            courses_differ || (is_wanted && (one.ends != other.ends || one.gains != other.gains ||
                                             wounds_in(low) != wounds_in(high)));
    }
    if (courses_differ || !doubts.creatures.empty()) {
        doubts.chances = low.foresight.chances;
        unite(doubts.chances, high.foresight.chances);
    }
    return doubts;
}

/// The lowest bit of `mixture` is the luck, and each of the others turns one doubt against it.
Luck luck_of(const Doubts& doubts, unsigned mixture, int pick) {
    Luck luck{.is_high = (mixture & 1U) != 0, .pick = pick};
    std::size_t place = 0;
    const auto is_contrary = [&] { return ((mixture >> (1 + (place++ % most_doubts))) & 1U) != 0; };
    for (const ActorId creature : doubts.creatures) {
        if (is_contrary()) {
            luck.contrary_creatures.push_back(creature);
        }
    }
    for (const int percent : doubts.chances) {
        if (is_contrary()) {
            luck.contrary_chances.push_back(percent);
        }
    }
    return luck;
}

}  // namespace

Outcome bound(Imagination& imagination, const Plan& plan, Amount ailing) {
    Trial low = try_out(imagination, plan, Luck{.is_high = false}, ailing);
    if (!low.foresight.has_rolled && low.foresight.chances.empty() && !low.picks_matter) {
        return std::move(low.outcome);
    }
    const Trial high = try_out(imagination, plan, Luck{.is_high = true}, ailing);
    const int picks = high.picks_matter ? high.foresight.widest_pick : 1;
    Doubts doubts = doubts_between(imagination.start(), low, high, !plan.scope.empty());
    if (picks > 1) {
        unite(doubts.chances, high.foresight.chances);
    }
    const unsigned mixtures = 2U << std::min(doubts.creatures.size() + doubts.chances.size(), most_doubts);

    Outcome outcome = std::move(low.outcome);
    widen(outcome, high.outcome);
    for (int pick = 0; pick < picks; ++pick) {
        for (unsigned mixture = pick == 0 ? 2 : 0; mixture < mixtures; ++mixture) {
            widen(outcome, try_out(imagination, plan, luck_of(doubts, mixture, pick), ailing).outcome);
        }
    }
    return outcome;
}

}  // namespace wickdelve
