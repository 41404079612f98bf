// What is different when the rules are played for a forecast: monsters only finish what they have announced,
// the dice fall as they are told to, and a few things are noted that the world afterwards would not show.
#pragma once

#include "rules/world.hpp"

namespace wickdelve {

/// How every die falls in one imagined turn.
struct Luck {
    bool is_high = false;                     ///< rolls are at their most, and every chance comes off
    std::vector<ActorId> contrary_creatures;  ///< but for the rolls that befall these
    std::vector<int> contrary_chances;        ///< and the chances of these percentages
    int pick = 0;                             ///< which of several is picked
};

struct Foresight {
    struct Wound {
        ActorId victim = ActorId::player;
        int damage = 0;
        std::optional<ActorId> source;
        std::string_view thing;
        ElementId element;
        Phase phase = Phase::player_turn;
    };

    /// With none, the world's own dice are thrown, which is how tests check a forecast.
    std::optional<Luck> luck;

    bool has_rolled = false;
    std::vector<int> chances;  ///< each percentage that was asked for
    int widest_pick = 0;
    int rounds = 0;
    std::vector<Wound> wounds;
    std::vector<Point> reached;            ///< every cell that an effect took in
    std::vector<Point> blasted;            ///< those of them that an effect with a radius took in
    std::optional<ActorId> player_hit_by;  ///< the first monster whose effect took in the player

    std::vector<ActorId> slammed;
    std::vector<ActorId> unswayed;  ///< guardians whom the player tried to lull or scare
    bool found_no_room = false;     ///< for a leap to land in

    /// High luck is the worst for the creature: the most damage, and the least healing.
    int roll(Amount amount, ActorId befalls, bool is_welcome);
    bool chance(int percent);
    std::size_t pick(std::size_t count);
};

}  // namespace wickdelve
