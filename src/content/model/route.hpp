// The floors that a pack has, and the way that one run takes through them.
//
// Regions may stand beside each other, so a depth can have several floors. A run's `Route` says which it has
// entered, and what the stair to each had promised. rules/floors/route.hpp makes those choices.
#pragma once

#include <optional>

#include <wickdelve/grid/point.hpp>

#include "content/model/ability.hpp"

namespace wickdelve {

/// What the rules and the screen need to know of a floor. How it is built is in the `Atlas`.
struct FloorHeading {
    std::string id;                     ///< its own, or else its map's; it may have none
    std::string region;                 ///< its name
    std::string region_id;              ///< empty for the prologue
    std::string says;                   ///< of its region, on a stair that leads into it
    std::vector<std::string> arrivals;  ///< lines for the log, of which a run reads one
    int depth = 0;
    int next_depth = 1;        ///< more than one further, after a region that is shorter than one beside it
    int number = 0;            ///< within its region, from 1
    int counts_as = 0;         ///< the depth by which tables know it
    bool climbs_back = false;  ///< a fall returns the player to this floor's start
};

/// The floors that an entry of a table belongs to. Each part that is given narrows them.
struct Whereabouts {
    Amount depths;
    std::string region;
    Amount floors;  ///< within a region
};

/// One of a floor's two stairs, or `none` for any other way of arriving.
WICKDELVE_ENUM(StairKind, none, lit, dark)

/// What a stair says of the floor below, and the changes to that floor that make it true. Entries of the
/// atlas's tables add to those by naming it.
struct Prospect : Whereabouts {
    std::string id;
    std::string name;
    std::string says;
    StairKind stair = StairKind::none;  ///< with none, either
    Bounded<0, 1000> weight = 10;
    Bounded<-20, 20> encounters;
    Bounded<-20, 20> loot;
    Bounded<0, 3> vaults;
    Bounded<0, 1000> oil_percent = 100;
    Bounded<0, 1000> boon_percent = 100;
    std::optional<Mind> mind;  ///< of every monster but a guardian
    Effects on_arrive;
    WICKDELVE_FIELDS(id, name, says, stair, depths, region, floors, weight, encounters, loot, vaults,
                     oil_percent, boon_percent, mind, on_arrive)
};

/// One floor of a run. It holds ids as text, so that it outlasts an edit to the pack.
struct Leg {
    int depth = 0;
    std::string region;
    std::string prospect;  ///< empty if nothing was promised
    StairKind stair = StairKind::none;
    WICKDELVE_FIELDS(depth, region, prospect, stair)

    friend bool operator==(const Leg&, const Leg&) = default;
};

/// At most one leg for each depth, in the order that they were first entered.
using Route = std::vector<Leg>;

/// One of a floor's two stairs, and the floor that it leads to.
struct Stair {
    Point at;
    Leg to;
    WICKDELVE_FIELDS(at, to)

    friend bool operator==(const Stair&, const Stair&) = default;
};

/// Whether a range takes in a number.
constexpr bool covers(Amount range, int number) {
    return range.least <= number && number <= range.most;
}

bool covers(const Whereabouts& where, const FloorHeading& floor);

/// Null if the route has not been to that depth.
const Leg* leg_at(const Route& route, int depth);

}  // namespace wickdelve
