// A creature as the sums see it. The rules and the View both build one, so a preview cannot differ from a
// blow.
//
// This layer is the arithmetic that more than one other needs: the damage of a blow (damage.hpp), the cells
// that a shot or a blast takes (aiming.hpp), and what a tile allows (tiles.hpp). Its functions see no
// `World` and draw no random numbers, so the rules, the bots and the interface get the same answers from
// them.
#pragma once

#include "mechanics/counters.hpp"

namespace wickdelve {

struct ActiveStatus {
    StatusId status;
    int turns = 0;
    WICKDELVE_FIELDS(status, turns)

    friend bool operator==(const ActiveStatus&, const ActiveStatus&) = default;
};

/// The sum of a creature's traits.
struct TraitSum {
    Stats stats;
    std::uint32_t flags = 0;
    std::vector<const Traits*> parts;

    /// The stats count `times` over, and the rest once.
    void add(const Traits& traits, int times = 1);
    [[nodiscard]] bool has(Flag flag) const { return (flags >> static_cast<unsigned>(flag) & 1U) != 0; }
    [[nodiscard]] bool is_immune_to(StatusId status) const;

    /// The percentage of an element's harm that is kept off, at most 100.
    [[nodiscard]] int resistance_to(ElementId element) const;

    friend bool operator==(const TraitSum& a, const TraitSum& b) { return a.parts == b.parts; }
};

constexpr std::uint32_t bit_of(Circumstance one) {
    return 1U << static_cast<unsigned>(one);
}

struct Fighter {
    MonsterId kind;  ///< none for the player
    int health = 0;
    int max_health = 0;
    TraitSum traits;
    std::vector<ActiveStatus> statuses;
    const Attack* attack = nullptr;
    Tile tile;  ///< what it stands in
    std::uint32_t circumstances = 0;
    Holdings holdings;  ///< the player's. A monster has them too if it has edges, whose conditions may ask

    [[nodiscard]] bool is(Circumstance one) const { return (circumstances & bit_of(one)) != 0; }
    [[nodiscard]] bool has(StatusId status) const;

    friend bool operator==(const Fighter&, const Fighter&) = default;
};

/// Whether every condition holds. One about a creature that is null does not. With no `holdings`, those of
/// either creature are used.
bool holds(const Pack& pack, const Conditions& conditions, const Fighter* self, const Fighter* other,
           const Holdings* holdings = nullptr);

/// `amount` with `percent` more of it, and never less than none.
int scaled(int amount, int percent);

}  // namespace wickdelve
