// What a cell is made of, and how it reacts to fire, frost and the other elements.
#pragma once

#include <array>

#include "content/model/ability.hpp"

namespace wickdelve {

/// `wading` slows and washes off scent. `deep` does too, and shutters the lantern. What is pushed over
/// `slippery` ground slides on.
WICKDELVE_ENUM(Footing, firm, wading, deep, slippery, chasm)

/// A `door` stops missiles and clouds until it is opened. Lighting a `brazier` turns it into its `opens_to`,
/// which is a `lit_brazier`. Using the `goal` wins the game.
WICKDELVE_ENUM(Role, none, door, exit, goal, brazier, lit_brazier)

/// How terrain answers to light or to weight. `self` is the cell, and `other` is whoever stands on it.
struct Sensor {
    Conditions when;
    Percent chance = 100;
    Effects effects;
    WICKDELVE_FIELDS(when, chance, effects)
};

/// How an optic turns a beam. A `rising` mirror stands as `/` does, and a `falling` one the other way.
/// `split` sends it on, and to both sides.
WICKDELVE_ENUM(Bend, none, rising, falling, split)

/// What terrain does with beams of light. Each terrain that it names is a beam.
struct Optic {
    TerrainId shines;   ///< in all four directions, always
    TerrainId catches;  ///< what it makes of the light of a lantern in its row or column
    TerrainId tints;    ///< what any beam leaves it as
    Bend bends = Bend::none;
    Effects on_beam;
    WICKDELVE_FIELDS(shines, catches, tints, bends, on_beam)
};

struct Terrain {
    std::string id;
    char32_t glyph = 0;
    std::optional<char32_t> drawn_as;  ///< a finer glyph for the screen; files and bots keep `glyph`
    Color fg = white;
    std::optional<Color> bg;
    std::string name;  ///< short, for lists; the loader falls back on `description`
    std::string same_square_interaction = "standing on";
    std::string description;
    std::string flavour;
    bool is_passable = true;
    bool is_transparent = true;  ///< the loader falls back on `is_passable`
    bool is_harmful = false;     ///< stepping in asks first, and paths go around
    bool is_notable = false;     ///< listed in the sidebar
    bool is_haven = false;       ///< where its glow falls, the lantern burns no oil
    bool is_beam = false;        ///< optics lay it, and take it away
    Layer layer = Layer::ground;
    Footing footing = Footing::firm;
    Role role = Role::none;
    std::vector<TagId> tags;
    Bounded<0, 60> noise = 1;  ///< of a step; at 0 even armour is silent
    Glow glow;
    std::optional<Color> sky;  ///< light that always falls on this cell alone
    ElementId gives;           ///< touches its cell and the four beside it each turn
    Effects on_enter;
    Effects each_turn;            ///< while a creature is in it
    Effects on_bump;              ///< when the player walks into it, if it is not passable
    std::vector<Sensor> sensors;  ///< the first that holds fires, at the end of each turn
    std::optional<Optic> optic;
    TerrainId opens_to;  ///< what a step, or a bump with its `key`, turns it into
    ItemId key;
    std::string locked_message;    ///< for a bump without the key
    std::string unlocked_message;  ///< for a bump with it
    std::string verb;              ///< what using an exit or the goal is called: "go in", "ring it"
    Bounded<0, 200> leads_to;      ///< the floor that an exit leads to; at 0, the next
    std::string to;                ///< that floor by name, from which the loader fills in `leads_to`
    Amount lasts;                  ///< turns; with none, for ever
    TerrainId becomes;             ///< when its time is up
    Effects on_end;
    Percent spread;  ///< each turn, to an empty cell beside it, with half of its time
    OwnText described_as;
    WICKDELVE_FIELDS(id, glyph, drawn_as, fg, bg, name, same_square_interaction, description, flavour,
                     is_passable, is_transparent, is_harmful, is_notable, layer, footing, role, tags, noise,
                     glow, sky, gives, on_enter, each_turn, on_bump, sensors, opens_to, key, locked_message,
                     unlocked_message, verb, leads_to, to, lasts, becomes, on_end, spread, is_haven,
                     described_as, is_beam, optic)
};

/// One cell. With no ground it is void: blank, opaque and blocking.
struct Tile {
    TerrainId ground;
    TerrainId cover;
    TerrainId air;
    WICKDELVE_FIELDS(ground, cover, air)

    [[nodiscard]] TerrainId& operator[](Layer layer) {
        return layer == Layer::ground ? ground : layer == Layer::cover ? cover : air;
    }
    [[nodiscard]] std::array<TerrainId, 3> layers() const { return {ground, cover, air}; }
    friend bool operator==(const Tile&, const Tile&) = default;
};

/// A kind of harm or influence: fire, frost, a blade.
struct Element {
    std::string id;
    std::string name;
    Color color = white;
    ElementId counts_as;  ///< also sets off this element's reactions, as fire does those of a small flame
    WICKDELVE_FIELDS(id, name, color, counts_as)
};

/// When `element` meets terrain tagged `terrain` or, with none named, a creature, `effects` happen there.
/// The first reaction that fits is the one that happens, for each layer and for the creature.
struct Reaction {
    std::string id;
    ElementId element;
    TagId terrain;
    Conditions when;              ///< `self` is the creature
    Percent chance_nearby = 100;  ///< each turn, when the element is only in the next cell
    Effects effects;
    std::string message;
    WICKDELVE_FIELDS(id, element, terrain, when, chance_nearby, effects, message)
};

}  // namespace wickdelve
