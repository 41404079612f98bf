// What lasts from one run to the next. A deed lights a window in the town and opens an option for later runs:
// a calling, a starting lantern or a later start. A win opens the next winter, which adds a rule.
//
// The rules know only which options a run began with, and which deeds it has done. What the player has opened
// is the app's business (app/flow/town.hpp), so a run is the same whoever plays it.
#pragma once

#include "content/model/traits.hpp"

namespace wickdelve {

using DeedId = Id<struct Deed>;
using StartingLanternId = Id<struct StartingLantern>;
using LaterStartId = Id<struct LaterStart>;

/// A lantern to begin with in place of the plain one.
struct StartingLantern {
    std::string id;
    std::string name;
    std::string flavour;
    std::vector<ItemId> kit;
    Traits traits;  ///< for the whole run
    WICKDELVE_FIELDS(id, name, flavour, kit, traits)
};

/// A way to skip the first floors, with something of what they would have given.
struct LaterStart {
    std::string id;
    std::string name;
    std::string flavour;
    Bounded<2, 1000> floor;
    std::vector<ItemId> kit;
    Bounded<0, 20> boons;  ///< each the first that a brazier would offer
    WICKDELVE_FIELDS(id, name, flavour, floor, kit, boons)
};

struct Reward {
    CallingId calling;
    StartingLanternId lantern;
    LaterStartId start;
    WICKDELVE_FIELDS(calling, lantern, start)
};

/// It is done once all that it asks has held `times` times in one run. That is tested at the moment `on` or,
/// with none, on reaching each floor, when a friend leaves by the exit, and when the run ends.
struct Deed {
    std::string id;
    std::string name;        ///< of its window: "the bakehouse"
    std::string how;         ///< "Light a brazier."
    std::string flavour;     ///< once it is lit
    std::string homecoming;  ///< a line for the ending of a win in which it was done
    std::optional<Moment> on;
    ElementId element;
    Conditions when;
    Bounded<1, 1000> times = 1;
    Bounded<0, 1000> floor;  ///< this one or a deeper one
    Bounded<0, 1000> winter;
    bool wins = false;
    Reward opens;
    WICKDELVE_FIELDS(id, name, how, flavour, homecoming, on, element, when, times, floor, winter, wins, opens)

    /// Whether a run that came so far has what it asks, leaving aside `on` and `when`.
    [[nodiscard]] bool is_reached(int run_depth, int run_winter, bool has_won) const {
        return run_depth >= floor && run_winter >= winter && (has_won || !wins);
    }
};

struct TerrainChange {
    TerrainId from;
    TerrainId to;  ///< goes in its own layer, so a cover lies over `from`
    WICKDELVE_FIELDS(from, to)
};

/// One rung of the ladder. A run in the Nth winter has the rules of the first N.
struct Winter {
    std::string id;
    std::string name;
    std::string rule;
    std::optional<Traits> player;
    std::optional<Traits> monsters;  ///< every foe but the guardians
    std::optional<Traits> guardians;
    std::vector<TerrainChange> terrain;
    WICKDELVE_FIELDS(id, name, rule, player, monsters, guardians, terrain)
};

/// The points for each thing that a run has done.
struct Scoring {
    Count floor;  ///< left behind
    Count guardian;
    Count deed;
    Count homecoming;  ///< in place of `deed`, for one that has a homecoming
    Count win;
    Count oil;  ///< left at a win
    Count par;  ///< a win gets a point for every `turns_per_point` that it is under this many turns
    Bounded<1, 1000> turns_per_point = 1;
    Percent winter_percent;  ///< more of the whole, for each winter
    WICKDELVE_FIELDS(floor, guardian, deed, homecoming, win, oil, par, turns_per_point, winter_percent)
};

struct OilRemark {
    Count at_least;
    std::string text;  ///< in which {oil} is what is left
    WICKDELVE_FIELDS(at_least, text)
};

/// The words of a win that is seen: the goal catches, and its light climbs to the town.
struct Finale {
    std::string heading;
    std::vector<OilRemark> oil;  ///< the last that holds is said
    std::string alone;           ///< where no deed has a homecoming to tell
    WICKDELVE_FIELDS(heading, oil, alone)
};

}  // namespace wickdelve
