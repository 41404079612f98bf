// Conditions, and lists of effects with a way to aim them. The kinds of effect are in effect.hpp, which only
// the code that looks inside an effect includes, so that a new kind recompiles little.
#pragma once

#include <optional>

#include "content/model/values.hpp"

namespace wickdelve {

/// A cell holds ground, may have a cover on it (oil, a web, flames), and may have something in its air.
WICKDELVE_ENUM(Layer, ground, cover, air)

WICKDELVE_ENUM(Mind, asleep, wandering, searching, hunting, fleeing)

/// Whose side a creature is on. The player counts as a friend.
WICKDELVE_ENUM(Side, foe, friend_, neutral, object)

/// `wounded` is at half health or less. `in_glare` is in the light of a lantern setting that glares.
/// `alone` has no foe beside it. `lured` is drawn to a lantern that has been set down.
/// `by_lamp` is in the light of a haven. The last four are about the player, whoever is asked.
WICKDELVE_ENUM(Circumstance, in_dark, in_glare, wounded, unhurt, unaware, beside_wall, alone, guardian,
               in_lantern_light, lured, by_lamp, player, friendly, under_lantern, lantern_shuttered,
               low_on_oil, in_dread, lantern_down)

WICKDELVE_ENUM(Party, self, other)

/// Holds when every part that is given holds of `who`; `negate` turns that around. `counter` and `carries`
/// are about the player, whoever is asked. With no part at all, it asks whether `who` is there.
struct Condition {
    Party who = Party::self;
    std::optional<Circumstance> is;
    StatusId has;
    TagId tagged;
    TagId standing_on;
    CounterId counter;
    ItemId carries;
    std::optional<CounterNumber> at_least;  ///< with neither bound, 1
    std::optional<CounterNumber> at_most;
    bool negate = false;
    WICKDELVE_FIELDS(who, is, has, tagged, standing_on, counter, carries, at_least, at_most, negate)

    [[nodiscard]] bool is_about_holdings() const { return counter || carries; }
    [[nodiscard]] bool is_about_creature() const { return is || has || tagged || standing_on; }

    /// The numbers that it accepts of its counter or its item.
    [[nodiscard]] SignedAmount bounds() const {
        return {at_least.value_or(at_most ? CounterNumber::least : 1), at_most.value_or(CounterNumber::most)};
    }
};

using Conditions = std::vector<Condition>;

/// `lantern` is the cell of the player's lantern, and `light` is every cell that it lights. `asker` is
/// whatever put the question that is being answered. `nearest_foe` is the source's nearest enemy in the
/// player's sight.
WICKDELVE_ENUM(Anchor, target, self, lantern, light, player, asker, nearest_foe)

/// `foes` are the source's enemies, and `allies` the others on its side.
WICKDELVE_ENUM(Affects, anyone, others, foes, allies)

struct Effect;
using Effects = std::vector<Effect>;

/// `self` needs no aim. `touch` takes an adjacent cell. A `bolt` stops at the first creature, a `beam` takes
/// every cell out to its range, a `lob` passes over creatures to one cell, and a `cone` fans out.
WICKDELVE_ENUM(Aim, self, touch, bolt, beam, lob, cone)

/// Effects with a way to aim them: a skill, the use of an item, or a monster's special attack.
struct Ability {
    Aim aim = Aim::self;
    Reach range = 1;
    Effects effects;
    char32_t glyph = U'*';  ///< what is seen to fly
    Color color = white;
    WICKDELVE_FIELDS(aim, range, effects, glyph, color)
};

}  // namespace wickdelve
