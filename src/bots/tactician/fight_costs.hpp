// How a fight stands to go from a forecast: what it costs this turn, and what it costs to finish.
#pragma once

#include "bots/tactician/decoy.hpp"
#include "bots/tactician/estimate.hpp"
#include "bots/tactician/terms.hpp"

namespace wickdelve::bots {

/// What the tactician has made of one monster over the turns that it has watched it.
struct MonsterNotes {
    int id = 0;
    Point position;
    int least_health = 0;
    int seen_on = 0;
    int still_turns = 0;     ///< since it last came nearer, while out of reach
    int stale_turns = 0;     ///< spent on it since its health was last at a new low
    bool has_acted = false;  ///< in the last turn, so that a slow one rests in the next
    bool was_lured = false;
};

struct Cost {
    double now = 0;
    double worst_now = 0;
    double later = 0;
    double worst_round = 0;  ///< of those near enough to strike next turn
    double turns = 0;        ///< until the last foe falls
};

class FightCosts {
public:
    /// `watches` are in the order of the View's monsters. One who `slips_by` fights only the foes that cannot
    /// be lost in the dark, and keeps out of the reach of the rest.
    void study(const View& view, const FloorNotes& notes, const std::vector<MonsterNotes>& watches,
               bool slips_by);

    [[nodiscard]] Cost cost_of(const Estimate& estimate) const;

    /// Whether any monster calls for thought.
    [[nodiscard]] bool is_pressing() const;

    /// Whether the bot means to lose every foe, and to fight none.
    [[nodiscard]] bool can_be_shaken_off() const;

    /// The health that running for `steps` would cost.
    [[nodiscard]] double cost_of_flight(int steps, const DistanceField& from_refuge) const;

private:
    struct Foe {
        const MonsterView* seen = nullptr;
        Terms terms;  ///< as things stand
        double mark_harm = 0;
        int speed = 0;
        int reach = 1;
        bool rests = false;
        bool comes = false;
        bool is_engaged = false;
        bool is_shunned = false;
        bool can_be_lured = false;
        bool is_held_off = false;  ///< by the light
        mutable std::vector<std::pair<std::pair<std::uint32_t, std::uint32_t>, Terms>>
            known_terms;  ///< by light
    };

    /// One foe's part in the rest of the fight.
    struct FoeShare {
        double arrives = 0;  ///< the first world turn in which it can strike; this one is 0
        double ready = 0;    ///< the first turn in which the player can strike it
        double blows = 0;    ///< that it takes to kill
        double blow = 0;
        double sniping = 0;
        double ends = 0;
    };

    [[nodiscard]] Foe size_up(const MonsterView& monster, const MonsterNotes& watch) const;
    [[nodiscard]] Terms terms_in(std::size_t index, const LanternPlace& lantern, Point player,
                                 Point foe) const;
    [[nodiscard]] Terms terms_of_bout(std::size_t index, const Estimate& estimate) const;
    [[nodiscard]] bool add_ambush(std::size_t index, const Estimate& estimate, Cost& cost) const;
    [[nodiscard]] bool can_be_lost(const Foe& foe, const MonsterNotes& watch) const;
    [[nodiscard]] double cost_of_shunning(std::size_t index, const Estimate& estimate, Cost& cost) const;
    [[nodiscard]] int distance(std::size_t foe, const Body& body, Point player) const;
    [[nodiscard]] FoeShare bout_with(std::size_t index, const Estimate& estimate, Cost& cost) const;
    [[nodiscard]] int room_to_attack(std::size_t foe, Point at) const;
    [[nodiscard]] double narrowest_stand(std::size_t foe, Point at, int steps_left) const;

    const View* view_ = nullptr;
    const FloorNotes* notes_ = nullptr;
    std::vector<Foe> foes_;
    std::vector<DistanceField> fields_;  ///< from each foe
};

}  // namespace wickdelve::bots
