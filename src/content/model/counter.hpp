// Named numbers that last through a run: gold, experience, a flag, a countdown.
#pragma once

#include "content/model/traits.hpp"

namespace wickdelve {

/// How a counter is shown. `nonzero` and `name` show only while it is not 0.
WICKDELVE_ENUM(Shows, never, number, nonzero, bar, name)

/// Effects that fire each time that a counter crosses a value.
struct Threshold {
    std::vector<CounterNumber> reaches;     ///< on the way up
    std::vector<CounterNumber> falls_to;    ///< on the way down
    Bounded<0, CounterNumber::most> every;  ///< each multiple of this, on the way up
    Conditions when;
    Effects effects;
    WICKDELVE_FIELDS(reaches, falls_to, every, when, effects)
};

struct Counter {
    std::string id;
    std::string name;
    std::string flavour;
    Color color = white;
    Shows shows = Shows::never;
    bool is_score = false;
    bool is_harmful = false;
    CounterNumber start;
    CounterNumber least;
    CounterNumber most = CounterNumber::most;
    Change per_turn;
    std::optional<Traits> traits;  ///< the player's while it is above 0, with the stats once for each point
    std::vector<Threshold> thresholds;
    OwnText described_as;
    WICKDELVE_FIELDS(id, name, flavour, color, shows, is_score, is_harmful, start, least, most, per_turn,
                     traits, thresholds, described_as)
};

}  // namespace wickdelve
