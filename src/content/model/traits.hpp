// What a creature is like. A kind of monster, a calling, a boon, an item in use and a status each bring
// traits, and a creature has the sum of them.
#pragma once

#include "content/model/ability.hpp"

namespace wickdelve {

/// Each is added to its plain value. Those named `percent` are added to 100.
struct Stats {
    Change armour;
    Change damage;
    Change max_health;
    Bounded<-1, 1> speed;           ///< -1 acts every other turn; 1 moves twice, but attacks once
    Bounded<-20, 20> noise;         ///< of each step
    Bounded<-12, 24> night_sight;   ///< cells seen with no light, beyond the adjacent ones
    Bounded<-12, 12> light_radius;  ///< of an open lantern
    Bounded<-10, 10> sneak_multiplier;
    Bounded<-8, 8> push;  ///< cells, for each push that the creature causes
    Bounded<-3, 3> area;  ///< radius, for each area that the creature causes
    Bounded<-12, 12> throw_range;
    Bounded<-10, 10> charges;  ///< of the skill and of each charm
    Bounded<-100, 400> dread_percent;
    Bounded<-100, 400> oil_percent;
    Bounded<-100, 400> healing_percent;
    Bounded<-100, 400> boon_cost_percent;
    Bounded<-100, 100> lure_turns;  ///< that monsters stare at the player's lantern
    WICKDELVE_FIELDS(armour, damage, max_health, speed, noise, night_sight, light_radius, sneak_multiplier,
                     push, area, throw_range, charges, dread_percent, oil_percent, healing_percent,
                     boon_cost_percent, lure_turns)
};

/// docs/reference.md says what each means.
WICKDELVE_ENUM(Flag, flies, swims, aquatic, wades, anchored, held, stunned, confused, blind, silent,
               scentless, light_footed, soft_landing, shut_out, cold_flame, hidden_light, senses_minds, wary,
               shuns_lamps, gentle_light, steady_flame, charmed, maddened, invulnerable)

/// Takes `percent` less from an element: 100 is immune, and -100 doubles it.
struct Resistance {
    ElementId element;
    Bounded<-400, 100> percent = 100;
    WICKDELVE_FIELDS(element, percent)
};

/// Counts in a blow when its conditions hold; `other` is the opponent.
struct Edge {
    Conditions when;
    Change damage;
    Change armour;
    WICKDELVE_FIELDS(when, damage, armour)
};

// The target of a trigger's effects, and the `other` of its conditions, is the other creature where there is
// one: the victim of `hit`, `kill` and `slam` (pushed into something), the attacker of `struck` (by a blow)
// and `hurt` (by anything), and the player for `notice`. For `step` it is the cell just left, for `throwing`
// the cell hit, for `set_down` the lantern's cell, and otherwise the creature's own cell. `brazier` is
// lighting one; `arrive` is reaching a floor; `by_exit` is a friend coming near a way out.
WICKDELVE_ENUM(Moment, turn, step, wait, hit, struck, hurt, kill, death, slam, notice, brazier, arrive, drink,
               throwing, skill, shutter, unshutter, set_down, take_up, by_exit)

struct Trigger {
    Moment on = Moment::turn;
    Conditions when;
    ElementId element;  ///< for `struck`, `hurt`, `kill` and `death`: only by this element
    Percent chance = 100;
    Bounded<1, 1000> every = 1;  ///< only on turns that are a multiple of this
    Effects effects;
    WICKDELVE_FIELDS(on, when, element, chance, every, effects)
};

struct Traits {
    Stats stats;
    std::vector<Flag> flags;
    std::vector<Resistance> resists;
    std::vector<StatusId> immune;
    std::vector<Edge> edges;
    std::vector<Trigger> triggers;
    Glow glow;
    ElementId gives;  ///< touches the creature's cell each turn, as a burning thing does
    WICKDELVE_FIELDS(stats, flags, resists, immune, edges, triggers, glow, gives)
};

struct Status {
    std::string id;
    std::string name;
    Color color = white;
    bool is_harmful = true;
    std::vector<StatusId> cancels;  ///< ends these, and keeps them off while it lasts
    Traits traits;
    OwnText described_as;
    WICKDELVE_FIELDS(id, name, color, is_harmful, cancels, traits, described_as)
};

/// Which cells a blow takes.
WICKDELVE_ENUM(Shape, plain, reach, sweep, lunge, ranged)

/// A blow. It always lands.
struct Attack {
    Amount damage;  ///< with none, and no `on_hit`, the creature does not strike
    ElementId element;
    std::string verb = "hit";  ///< as after "you"
    Shape shape = Shape::plain;
    Reach range = 1;
    Bounded<0, 60> noise = 5;  ///< made where it lands
    Effects on_hit;
    WICKDELVE_FIELDS(damage, element, verb, shape, range, noise, on_hit)

    [[nodiscard]] bool can_strike() const { return damage.most > 0 || !on_hit.empty(); }
};

}  // namespace wickdelve
