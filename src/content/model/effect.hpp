// The effects that all content is composed from. An effect has a source (a creature, or none) and is aimed at
// a cell. A file names the kind in an "effect" field, beside the kind's own fields and those of `Effect`:
// { "effect": "damage", "amount": [2, 4], "radius": 1 }
#pragma once

#include <optional>
#include <variant>

#include "content/model/ability.hpp"

namespace wickdelve {

WICKDELVE_ENUM(Journey, away, blink, swap, fetch)
WICKDELVE_ENUM(Secret, map, items, monsters, way, people)

namespace effect {

/// Armour does not lessen it; resistance to its element does.
struct Damage {
    static constexpr std::string_view name = "damage";
    Amount amount;
    ElementId element;
    WICKDELVE_FIELDS(amount, element)
};

struct Heal {
    static constexpr std::string_view name = "heal";
    Amount amount;
    WICKDELVE_FIELDS(amount)
};

struct Status {
    static constexpr std::string_view name = "status";
    StatusId status;
    Count turns = 1;
    WICKDELVE_FIELDS(status, turns)
};

/// Ends one status or, with none named, every harmful one.
struct Cure {
    static constexpr std::string_view name = "cure";
    StatusId status;
    WICKDELVE_FIELDS(status)
};

/// Away from the middle of the area, or else from the source. A negative number pulls.
struct Push {
    static constexpr std::string_view name = "push";
    Bounded<-8, 8> cells = 1;
    WICKDELVE_FIELDS(cells)
};

/// `away` sends the creature somewhere safe and far. `blink` takes the source to the cell, or beside it.
/// `swap` exchanges the two. `fetch` brings the creature beside the source.
struct Teleport {
    static constexpr std::string_view name = "teleport";
    Journey journey = Journey::away;
    WICKDELVE_FIELDS(journey)
};

/// Brings an element to the cell. The pack's reactions say what follows.
struct Touch {
    static constexpr std::string_view name = "touch";
    ElementId element;
    WICKDELVE_FIELDS(element)
};

/// Puts terrain in its layer. With `only_on`, only where something has that tag; without, on any open cell.
/// Exits, goals and braziers change only by `only_on`, and the map's edge and creatures are never walled in.
struct Terrain {
    static constexpr std::string_view name = "terrain";
    TerrainId terrain;
    TagId only_on;
    MapId map;  ///< where the cells with the effect's `on_tag` are, if not on this floor
    WICKDELVE_FIELDS(terrain, only_on, map)
};

/// Empties the cover or the air.
struct Clear {
    static constexpr std::string_view name = "clear";
    Layer layer = Layer::air;
    TagId only;
    WICKDELVE_FIELDS(layer, only)
};

struct Light {
    static constexpr std::string_view name = "light";
    Glow glow;
    Count turns = 1;
    WICKDELVE_FIELDS(glow, turns)
};

/// Heard this many steps away, along paths.
struct Noise {
    static constexpr std::string_view name = "noise";
    Bounded<0, 60> loudness;
    WICKDELVE_FIELDS(loudness)
};

/// Summoned monsters leave nothing behind, so they cannot be farmed. None come while `at_most` are on the
/// floor.
struct Summon {
    static constexpr std::string_view name = "summon";
    MonsterId monster;
    Bounded<1, 8> count = 1;
    Bounded<1, 40> at_most = 8;
    WICKDELVE_FIELDS(monster, count, at_most)
};

/// The monster shares its health with a copy.
struct Split {
    static constexpr std::string_view name = "split";
    WICKDELVE_FIELDS()
};

/// The monster becomes another kind, with the same share of its health unless it `heals`.
struct Transform {
    static constexpr std::string_view name = "transform";
    MonsterId monster;
    bool heals = false;
    std::string message;  ///< follows its old name, in place of "becomes a ..."
    WICKDELVE_FIELDS(monster, heals, message)
};

/// The monster is gone, and has not died.
struct Vanish {
    static constexpr std::string_view name = "vanish";
    WICKDELVE_FIELDS()
};

/// Puts the monster in a state of mind, and holds it there for `turns` unless it is hurt. Guardians resist.
struct Sway {
    static constexpr std::string_view name = "sway";
    Mind mind = Mind::fleeing;
    Count turns;
    WICKDELVE_FIELDS(mind, turns)
};

/// The monster changes sides for good. Guardians resist.
struct Side {
    static constexpr std::string_view name = "side";
    wickdelve::Side to = wickdelve::Side::friend_;
    WICKDELVE_FIELDS(to)
};

/// Shows the floor's shape, its items, the way to its nearest exit, or for `turns` its monsters.
struct Reveal {
    static constexpr std::string_view name = "reveal";
    Secret secret = Secret::map;
    Count turns = 20;
    WICKDELVE_FIELDS(secret, turns)
};

/// Fills or drains the player's lantern. A monster keeps what it drains, and drops it when it dies.
struct Oil {
    static constexpr std::string_view name = "oil";
    Change change;
    WICKDELVE_FIELDS(change)
};

struct Dread {
    static constexpr std::string_view name = "dread";
    Change change;
    WICKDELVE_FIELDS(change)
};

/// Shutters the player's lantern, and keeps it so for `turns`.
struct Snuff {
    static constexpr std::string_view name = "snuff";
    Count turns;
    WICKDELVE_FIELDS(turns)
};

/// Brings the player's lantern back to the hand, from wherever it is.
struct Recall {
    static constexpr std::string_view name = "recall";
    WICKDELVE_FIELDS()
};

/// Gives charges back to the player's skill and charms.
struct Recharge {
    static constexpr std::string_view name = "recharge";
    Count charges = 1;
    WICKDELVE_FIELDS(charges)
};

/// Names unknown things in the player's inventory.
struct Identify {
    static constexpr std::string_view name = "identify";
    Count count = 1;
    WICKDELVE_FIELDS(count)
};

/// Leaves an item on the cell.
struct Item {
    static constexpr std::string_view name = "item";
    ItemId item;
    WICKDELVE_FIELDS(item)
};

/// A line in the log, if the player sees the cell.
struct Say {
    static constexpr std::string_view name = "say";
    std::string text;
    WICKDELVE_FIELDS(text)
};

/// Adds to a counter, or takes from it.
struct Add {
    static constexpr std::string_view name = "add";
    CounterId counter;
    SignedAmount amount{1, 1};
    CounterId times;
    WICKDELVE_FIELDS(counter, amount, times)
};

struct Set {
    static constexpr std::string_view name = "set";
    CounterId counter;
    SignedAmount to{1, 1};
    WICKDELVE_FIELDS(counter, to)
};

/// Its conditions and its chance are tested once, so neither list can change which of them is applied.
struct If {
    static constexpr std::string_view name = "if";
    Effects then;
    Effects otherwise;
    WICKDELVE_FIELDS_AS("then, else", then, otherwise)
};

struct Ask {
    static constexpr std::string_view name = "ask";
    QuestionId question;
    WICKDELVE_FIELDS(question)
};

/// Gives the player an item, by its true name, or a boon.
struct Give {
    static constexpr std::string_view name = "give";
    ItemId item;
    Bounded<1, 100> count = 1;
    BoonId boon;
    WICKDELVE_FIELDS(item, count, boon)
};

/// Takes as many of an item as the player has, up to `count`.
struct Take {
    static constexpr std::string_view name = "take";
    ItemId item;
    Bounded<1, 10'000> count = 1;
    WICKDELVE_FIELDS(item, count)
};

/// Sends the player to another floor, once the command has been played out.
struct Goto {
    static constexpr std::string_view name = "goto";
    MapId map;
    Bounded<0, 200> floor;
    TagId arrives_on;
    WICKDELVE_FIELDS(map, floor, arrives_on)
};

struct End {
    static constexpr std::string_view name = "end";
    EndingId ending;
    WICKDELVE_FIELDS(ending)
};

}  // namespace effect

using EffectKind =
    std::variant<effect::Damage, effect::Heal, effect::Status, effect::Cure, effect::Push, effect::Teleport,
                 effect::Touch, effect::Terrain, effect::Clear, effect::Light, effect::Noise, effect::Summon,
                 effect::Split, effect::Transform, effect::Vanish, effect::Sway, effect::Reveal, effect::Oil,
                 effect::Dread, effect::Snuff, effect::Recharge, effect::Identify, effect::Item, effect::Say,
                 effect::Recall, effect::Add, effect::Set, effect::If, effect::Ask, effect::Give,
                 effect::Take, effect::Goto, effect::End, effect::Side>;

struct Effect {
    static constexpr std::string_view kind_field = "effect";

    EffectKind kind;
    Anchor at = Anchor::target;
    TagId on_tag;          ///< in place of `at`: every cell of the floor whose terrain or monster has the tag
    Radius radius;         ///< walls and shut doors shelter what is behind them
    Percent chance = 100;  ///< for each cell
    Affects affects = Affects::anyone;
    Conditions when;  ///< `self` is the source, and `other` the creature on the cell
    WICKDELVE_FIELDS(at, on_tag, radius, chance, affects, when)
};

/// Whether `test` holds of any of the effects, or of any within an `if`.
template <class Test>
bool any_effect(const Effects& effects, const Test& test) {
    for (const Effect& each : effects) {
        const auto* branch = std::get_if<effect::If>(&each.kind);
        if (branch != nullptr ? any_effect(branch->then, test) || any_effect(branch->otherwise, test)
                              : test(each)) {
            return true;
        }
    }
    return false;
}

template <class... Kinds>
bool has_effect(const Effects& effects) {
    return any_effect(effects,
                      [](const Effect& each) { return (std::holds_alternative<Kinds>(each.kind) || ...); });
}

}  // namespace wickdelve
