// What the player can carry, become and be granted: items, callings and boons.
#pragma once

#include <array>

#include "content/model/traits.hpp"

namespace wickdelve {

/// One item of each slot is equipped at a time. The traits of an item with no slot count while it is carried.
/// The values after these are the pack's own, in the order of `PlayerLaws::equipment`.
enum class Slot : std::uint8_t { none, weapon, armour, lens, wick, fuel };
inline constexpr std::array<std::string_view, 6> built_in_slots{"none", "weapon", "armour",
                                                                "lens", "wick",   "fuel"};

struct Look {
    std::string name;  ///< the whole name while unknown: "cloudy flask"
    Color color = white;
    WICKDELVE_FIELDS(name, color)
};

/// Items that look different each run until used or named. It needs a look for each of its items.
struct Family {
    std::string id;
    char32_t glyph = 0;
    std::string verb = "use";
    bool is_drunk = false;  ///< sets off `drink` triggers
    std::vector<Look> looks;
    WICKDELVE_FIELDS(id, glyph, verb, is_drunk, looks)
};

struct Item {
    std::string id;
    std::string name;
    char32_t glyph = 0;
    Color color = white;
    std::string flavour;
    FamilyId family;  ///< its `use` must then need no aim, which would give it away
    Slot slot = Slot::none;
    bool stacks = false;  ///< shares a slot, and is picked up by walking over it
    Count oil;            ///< poured into the lantern by walking over it, and never carried
    Effects on_pick_up;   ///< with any, it is used up by walking over it, and never carried
    std::optional<Attack> attack;
    Traits traits;
    std::optional<Ability> use;  ///< uses the item up, unless it has `charges`
    Bounded<0, 20> charges;      ///< braziers refill them
    Effects on_impact;           ///< when thrown; it then breaks, unless it `survives_impact`
    bool survives_impact = false;
    Bounded<0, 12> beam;        ///< a lens: light reaches this much further the way that the player faces
    std::optional<Color> tint;  ///< the colour of the light; a fuel's comes before any other
    OwnText described_as;
    WICKDELVE_FIELDS(id, name, glyph, color, flavour, family, slot, stacks, oil, on_pick_up, attack, traits,
                     use, charges, on_impact, survives_impact, beam, tint, described_as)
};

struct Boon {
    std::string id;
    std::string name;
    std::string flavour;
    Traits traits;
    std::vector<TagId> tags;   ///< the builds that it belongs to
    std::vector<TagId> joins;  ///< it is offered only to one who has a boon of each of these builds
    OwnText described_as;
    WICKDELVE_FIELDS(id, name, flavour, traits, tags, joins, described_as)
};

struct Skill {
    std::string name;
    Bounded<0, 20> charges;
    Ability ability;
    OwnText described_as;
    WICKDELVE_FIELDS(name, charges, ability, described_as)
};

struct Calling {
    std::string id;
    std::string name;
    std::string flavour;
    std::vector<ItemId> kit;  ///< known, and equipped where it can be
    Count oil;
    Skill skill;
    Traits traits;
    std::vector<TagId> tags;  ///< the builds that offers follow until the player has a boon
    OwnText described_as;
    WICKDELVE_FIELDS(id, name, flavour, kit, oil, skill, traits, tags, described_as)
};

}  // namespace wickdelve
