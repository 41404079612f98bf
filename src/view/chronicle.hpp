// What a run has been like, floor by floor, for its last screen. The rules keep it (rules/record/) in a pack
// that has scoring, and no rule reads it. It is left out of the `View`, which is brought up to date each
// turn.
#pragma once

#include "content/model/town.hpp"

namespace wickdelve {

enum class OilUse : std::uint8_t { burnt, boons, poured, lost, spent };

struct OilLedger {
    int found = 0;
    int burnt = 0;
    int boons = 0;
    int poured = 0;
    int lost = 0;   ///< to monsters, or with a lantern that was left behind
    int spent = 0;  ///< on anything else
    WICKDELVE_FIELDS(found, burnt, boons, poured, lost, spent)
};

/// The least of each over some turns.
struct Vitals {
    int health = 0;  ///< as a percentage
    int oil = 0;
    WICKDELVE_FIELDS(health, oil)
};

/// The wound that left the player lowest.
struct CloseCall {
    int health = 0;
    int turn = 0;
    std::string cause;  ///< "a rat"
    WICKDELVE_FIELDS(health, turn, cause)
};

/// One stay on a floor.
struct Chapter {
    int depth = 0;
    int first_turn = 0;
    int turns_per_sample = 0;  ///< doubles whenever there would be too many
    std::vector<Vitals> samples;
    int hale_turn = 0;  ///< the last that ended with most of the player's health, or 0
    std::optional<CloseCall> close_call;
    OilLedger oil;
    std::vector<MonsterId> guardians;  ///< that died here
    WICKDELVE_FIELDS(depth, first_turn, turns_per_sample, samples, hale_turn, close_call, oil, guardians)
};

using Chronicle = std::vector<Chapter>;

/// How many times a run has met what a deed asks.
struct DeedTally {
    DeedId deed;
    int count = 0;
    WICKDELVE_FIELDS(deed, count)
};

struct ScorePart {
    std::string name;  ///< "3 floors"
    int points = 0;
};

}  // namespace wickdelve
