// What a forecast says. Each `Amount` runs from the least to the most that the dice allow.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/view.hpp"

namespace wickdelve {

enum class Likelihood : std::uint8_t { no, may, yes };

struct StatusGain {
    StatusId status;
    Likelihood likelihood = Likelihood::yes;

    friend bool operator==(const StatusGain&, const StatusGain&) = default;
};

/// What becomes of one creature.
struct Fate {
    int id = 0;      ///< as in `MonsterView`; 0 for the player
    MonsterId kind;  ///< none for the player
    Point from;
    Amount damage;
    Amount health;                     ///< that it is left with
    Likelihood dies = Likelihood::no;  ///< or is gone in any other way
    Likelihood falls = Likelihood::no;
    std::vector<Point> ends;  ///< each cell on which it may end up; empty if that could be anywhere
    std::vector<StatusGain> gains;
    Likelihood slams = Likelihood::no;  ///< is pushed into something
    std::optional<Mind> swayed_to;      ///< if it is sure to be lulled or scared
    std::optional<Side> turns_to;       ///< if it is sure to change sides
    bool is_unswayed = false;           ///< it would be, if it were not a guardian

    [[nodiscard]] bool may_move() const { return ends.size() != 1 || ends.front() != from; }

    friend bool operator==(const Fate&, const Fate&) = default;
};

/// Terrain that appears on a cell: flames where it catches, ice where it freezes, a chasm where it gives way.
struct CellChange {
    Point at;
    TerrainId terrain;
    Likelihood likelihood = Likelihood::yes;

    friend bool operator==(const CellChange&, const CellChange&) = default;
};

/// Where the lantern comes to rest, when it is set down or sent rolling.
struct LanternRest {
    Point at;
    std::vector<Point> lit;  ///< the known cells that it then lights
    bool leaves_player_unlit = false;

    friend bool operator==(const LanternRest&, const LanternRest&) = default;
};

/// How things stand at one moment of the turn.
struct Aftermath {
    std::vector<Fate> creatures;  ///< the player first
    std::vector<CellChange> changes;
    std::optional<LanternRest> lantern;  ///< none if it does not move, or if the dice decide where to

    friend bool operator==(const Aftermath&, const Aftermath&) = default;
};

/// What a turn costs the player, beyond the ailments that they have already.
struct Risk {
    Amount damage;
    Amount later;        ///< from the statuses that it gives, if they are left to run
    Amount health_lost;  ///< in this turn, with ailments and healing counted
    Likelihood falls = Likelihood::no;
    Likelihood kills = Likelihood::no;  ///< in this turn, or by ailments left to run
    std::vector<StatusId> statuses;     ///< the harmful ones that it may give
    std::vector<std::string> sources;   ///< "the ram", "flames"
    bool is_attacked = false;           ///< an announced attack lands, whether or not it wounds
    TerrainId trap;                     ///< harmful terrain that the step sets off, or ends on
    TerrainId ignites;                  ///< the lantern is left sputtering in this

    /// For comparing choices: 0 is harmless. What a monster does back when it is struck does not count.
    int weight = 0;

    /// Whether it is what a red cell warns of.
    [[nodiscard]] bool hurts() const {
        return damage.most + later.most > 0 || falls != Likelihood::no || is_attacked;
    }

    friend bool operator==(const Risk&, const Risk&) = default;
};

struct Outcome {
    Aftermath at_once;  ///< when the command is done, before any monster can answer
    Aftermath by_end;   ///< when all that is under way has happened too, if no monster chooses to do anything
    Risk risk;
    std::vector<Point> path;  ///< of what is thrown or shot
    std::vector<Point> area;  ///< every cell that the command takes in

    /// False if it reaches cells that the player cannot see, or turns on an unknown item or a teleport.
    bool is_certain = true;
    bool finds_no_room = false;  ///< a leap has nowhere to land
    bool is_rolled = false;      ///< some die is thrown

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

}  // namespace wickdelve
