// A kind of monster, and the behaviours that it is composed from. On its turn a monster tries its behaviours
// in order; if none takes the turn, it sleeps, wanders, searches, hunts or flees in the plain way.
// A file names the kind in a "behaviour" field.
#pragma once

#include <variant>

#include "content/model/traits.hpp"

namespace wickdelve {

WICKDELVE_ENUM(Quarry, player, self, ally, hurt_ally, lantern)

/// What a behaviour that attacks, or uses an ability, says of itself. Cooling down, checking saves, judging
/// threats and the odds on a card all ask for this, and keep no list of behaviours.
struct SpecialAttack {
    int cooldown = 0;
    std::string_view warning;  ///< with one, it is announced a turn ahead
    int reach = 0;             ///< how far off it can hurt the player without coming nearer
    const Effects* effects =
        nullptr;            ///< what it lets loose on or round the player; null if it is for allies
    bool is_aimed = false;  ///< at the player, and not at the monster's own cell
    bool is_charge = false;
};

namespace behaviour {

/// Runs once, when its health first falls below a share.
struct Flee {
    static constexpr std::string_view name = "flee";
    Percent below = 30;
    WICKDELVE_FIELDS(below)
};

/// Wakes its kind when it notices the player, and runs when none of them is left near.
struct Swarm {
    static constexpr std::string_view name = "swarm";
    Reach radius = 7;
    WICKDELVE_FIELDS(radius)
};

/// Takes the long way round when allies block the short one.
struct Flank {
    static constexpr std::string_view name = "flank";
    WICKDELVE_FIELDS()
};

/// Will not follow into a narrow place, and waits outside it.
struct Lurk {
    static constexpr std::string_view name = "lurk";
    WICKDELVE_FIELDS()
};

/// Runs for `turns` after each blow.
struct HitAndRun {
    static constexpr std::string_view name = "hitAndRun";
    Count turns = 3;
    WICKDELVE_FIELDS(turns)
};

/// Backs away from a player who is nearer than `distance`, but not twice running, so it can be caught.
struct KeepAway {
    static constexpr std::string_view name = "keepAway";
    Reach distance = 3;
    WICKDELVE_FIELDS(distance)
};

/// Goes to the brightest light that it has a line to, and cares for nothing else.
struct SeekLight {
    static constexpr std::string_view name = "seekLight";
    WICKDELVE_FIELDS()
};

/// Keeps to unlit cells.
struct ShunLight {
    static constexpr std::string_view name = "shunLight";
    WICKDELVE_FIELDS()
};

/// As a friend it keeps by the lantern, wherever that is, and not by the player. It does nothing in the dark.
struct FollowLight {
    static constexpr std::string_view name = "followLight";
    WICKDELVE_FIELDS()
};

/// Does nothing while its cell is lit.
struct FreezeInLight {
    static constexpr std::string_view name = "freezeInLight";
    WICKDELVE_FIELDS()
};

/// On noticing the player it runs for `turns`, and then makes a noise that leads hearers to the player.
struct RaiseAlarm {
    static constexpr std::string_view name = "raiseAlarm";
    Count turns = 4;
    Bounded<0, 60> loudness = 30;
    WICKDELVE_FIELDS(turns, loudness)
};

/// Lies still, looking like terrain or an item, until the player is within `range` or it is hurt.
struct Ambush {
    static constexpr std::string_view name = "ambush";
    TerrainId as_terrain;
    ItemId as_item;
    Bounded<1, 24> range = 2;
    WICKDELVE_FIELDS(as_terrain, as_item, range)
};

/// Goes no further than `radius` from where it began. At 0 it never steps.
struct Guard {
    static constexpr std::string_view name = "guard";
    Reach radius = 5;
    WICKDELVE_FIELDS(radius)
};

/// Until it is hunting, it keeps beside the nearest monster with a tag.
struct Escort {
    static constexpr std::string_view name = "escort";
    TagId tagged;
    WICKDELVE_FIELDS(tagged)
};

struct Erratic {
    static constexpr std::string_view name = "erratic";
    Percent chance = 40;
    WICKDELVE_FIELDS(chance)
};

/// Unless the player is beside it, it goes to the nearest terrain with a tag, and does something to it.
struct Tend {
    static constexpr std::string_view name = "tend";
    TagId terrain;
    Reach range = 10;
    Effects effects;
    std::string message;  ///< follows its name: "pinches out the flame"
    WICKDELVE_FIELDS(terrain, range, effects, message)
};

/// Uses an ability while hunting. With a `warning` it marks its cells a turn ahead, and hits whatever is
/// there.
struct Cast {
    static constexpr std::string_view name = "cast";
    Ability ability;
    Quarry at = Quarry::player;
    Reach min_range;
    Count cooldown = 3;
    Conditions when;      ///< `other` is its quarry
    std::string warning;  ///< follows its name: "takes aim"
    std::string message;  ///< follows its name: "shoots"
    WICKDELVE_FIELDS(ability, at, min_range, cooldown, when, warning, message)

    [[nodiscard]] SpecialAttack special_attack() const {
        return {.cooldown = cooldown,
                .warning = warning,
                .reach = at == Quarry::player ? ability.range.value : 0,
                .effects = at == Quarry::player || at == Quarry::self ? &ability.effects : nullptr,
                .is_aimed = at == Quarry::player && ability.aim != Aim::self};
    }
};

/// Marks a straight line, and next turn runs down it.
struct Charge {
    static constexpr std::string_view name = "charge";
    Reach range = 8;
    Count cooldown = 2;
    Effects on_hit;   ///< to the first creature in the way
    Effects on_wall;  ///< to itself
    Effects trail;    ///< on each cell that it leaves
    std::string warning = "lowers its head";
    bool at_lantern = false;  ///< it also charges a lantern that has been set down
    WICKDELVE_FIELDS(range, cooldown, on_hit, on_wall, trail, warning, at_lantern)

    [[nodiscard]] SpecialAttack special_attack() const {
        return {.cooldown = cooldown,
                .warning = warning,
                .effects = &on_hit,
                .is_aimed = true,
                .is_charge = true};
    }
};

/// Runs off with a lantern that has been set down. It drops it after `turns`, or when it is hurt.
struct StealLantern {
    static constexpr std::string_view name = "stealLantern";
    Bounded<1, 100> turns = 6;
    Bounded<0, 100> drinks;  ///< oil, each turn
    WICKDELVE_FIELDS(turns, drinks)
};

}  // namespace behaviour

/// A behaviour with a `cooldown` or a `warning` must be one of these, and then needs a `release` in
/// rules/minds/wind_up.cpp. It does not compile otherwise.
template <class Kind>
concept HasSpecialAttack = requires(const Kind& kind) { kind.special_attack(); };

struct Behaviour {
    static constexpr std::string_view kind_field = "behaviour";

    std::variant<behaviour::Flee, behaviour::Swarm, behaviour::Flank, behaviour::Lurk, behaviour::HitAndRun,
                 behaviour::KeepAway, behaviour::SeekLight, behaviour::ShunLight, behaviour::FreezeInLight,
                 behaviour::RaiseAlarm, behaviour::Ambush, behaviour::Guard, behaviour::Escort,
                 behaviour::Erratic, behaviour::Tend, behaviour::Cast, behaviour::Charge,
                 behaviour::StealLantern, behaviour::FollowLight>
        kind;
    WICKDELVE_FIELDS()

    [[nodiscard]] std::optional<SpecialAttack> special_attack() const;
};

/// Darkvision is the `night_sight` stat.
struct Senses {
    bool sight = true;         ///< without it, it hunts the last noise
    Bounded<-60, 60> hearing;  ///< added to each noise's loudness
    bool scent = false;
    bool dread = false;  ///< always knows where the player is
    WICKDELVE_FIELDS(sight, hearing, scent, dread)
};

struct Monster {
    std::string id;
    std::string name;
    char32_t glyph = 0;
    Color color = white;
    std::string flavour;
    std::string rule;      ///< the one thing to know about it, which leads its card
    std::string entrance;  ///< a line for the log, when one is first seen
    Bounded<1, 10'000> health = 1;
    Attack attack;
    Senses senses;
    std::vector<Behaviour> behaviours;
    Traits traits;
    std::vector<TagId> tags;
    Side side = Side::foe;
    std::vector<TagId> hates;  ///< it and monsters with these tags are enemies, whatever their sides
    Effects on_bump;           ///< when the player walks into it, if it is neutral or an object
    Percent sleeps = 60;       ///< the chance that it begins asleep
    bool is_guardian =
        false;                ///< catches the edge of a chasm, and cannot be swayed, transformed or sent away
    bool is_named = false;    ///< takes no "a" or "the"
    bool seals_goal = false;  ///< the goal cannot be used while it is within sight and able to act
    bool guards_exits = false;  ///< it keeps its post, shows in the dark, and bars the exits once it is aware
    OwnText described_as;
    WICKDELVE_FIELDS(id, name, glyph, color, flavour, health, attack, senses, behaviours, traits, tags,
                     sleeps, is_guardian, is_named, seals_goal, rule, entrance, side, hates, on_bump,
                     described_as, guards_exits)

    /// Its behaviour of one kind, or null.
    template <class Kind>
    [[nodiscard]] const Kind* does() const {
        for (const Behaviour& each : behaviours) {
            if (const auto* found = std::get_if<Kind>(&each.kind)) {
                return found;
            }
        }
        return nullptr;
    }
};

}  // namespace wickdelve
