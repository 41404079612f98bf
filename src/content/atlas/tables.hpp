// What floors are furnished with. Each entry names the floors that it belongs to, so that a pack can add one
// without restating a region.
#pragma once

#include <map>
#include <optional>

#include <wickdelve/grid/grid.hpp>

#include "content/atlas/region.hpp"
#include "content/model/route.hpp"

namespace wickdelve {

/// The shape that a feature is painted in.
WICKDELVE_ENUM(Pattern, lake, stream, patch, room, scatter, skirting, niche, pillars)

/// An entry that names a `prospect` is on each floor for which a stair promised that, and on no other.
struct Placement : Whereabouts {
    std::string prospect;

    [[nodiscard]] bool names_no_floors() const {
        return depths.most == 0 && floors.most == 0 && region.empty() && prospect.empty();
    }

    /// Whether a floor may draw it, whatever was promised.
    [[nodiscard]] bool is_usual_on(const FloorHeading& floor) const {
        return prospect.empty() && !names_no_floors() && covers(*this, floor);
    }

    /// `promised` may be null.
    [[nodiscard]] bool is_promised_on(const FloorHeading& floor, const Prospect* promised) const {
        return promised != nullptr && prospect == promised->id && covers(*this, floor);
    }
};

/// Terrain that is painted over a floor's bare shape.
struct Feature : Placement {
    std::string id;
    Percent chance = 100;  ///< that a floor has it at all
    Pattern pattern = Pattern::patch;
    std::vector<TerrainId> terrain;  ///< each goes in its own layer
    std::vector<TerrainId> rim;      ///< around a lake, stream or patch
    Amount count{1, 1};
    Amount size{12, 24};  ///< in cells
    TagId near;           ///< it begins beside terrain with this tag
    WICKDELVE_FIELDS(id, depths, region, floors, prospect, chance, pattern, terrain, rim, count, size, near)
};

/// A group and its props lie within this many steps of its first member.
inline constexpr int group_radius = 4;

struct Member {
    MonsterId monster;
    Amount count{1, 1};
    std::optional<Mind> mind;           ///< with none, its kind's chance of sleeping decides
    Bounded<0, group_radius> distance;  ///< it stands at least this many steps from the first member
    TagId on;                           ///< it stands on terrain with this tag, if there is any in reach
    WICKDELVE_FIELDS(monster, count, mind, distance, on)
};

/// Terrain that an encounter brings with it.
struct Prop {
    std::vector<TerrainId> terrain;     ///< each goes in its own layer
    Amount size{1, 1};                  ///< in cells, the nearest first
    Bounded<0, group_radius> distance;  ///< it begins this many steps from the first member
    bool is_in_wall = false;
    bool is_trail = false;  ///< it is a line, from the first member towards the floor's start
    WICKDELVE_FIELDS(terrain, size, distance, is_in_wall, is_trail)
};

/// Monsters that are met together.
struct Encounter : Placement {
    std::string id;
    Weight weight = 10;
    std::vector<Member> members;
    std::vector<Prop> props;
    TagId on;                 ///< the first member stands on terrain with this tag
    bool is_certain = false;  ///< each of its floors has one, where it fits
    bool is_opening = false;  ///< a floor draws one of these, and puts it as near to the start as it may
    WICKDELVE_FIELDS(id, depths, region, floors, prospect, weight, members, props, on, is_certain, is_opening)
};

struct Loot : Placement {
    std::string id;
    Weight weight = 10;  ///< of each of its items
    std::vector<ItemId> items;
    bool is_prize = false;    ///< found only as the reward of a vault
    bool is_certain = false;  ///< each of its floors has one of these, on top of its other loot
    WICKDELVE_FIELDS(id, depths, region, floors, prospect, weight, items, is_prize, is_certain)
};

/// One of the floor's `Materials`. `outside` is no part of the vault.
WICKDELVE_ENUM(Part, floor, wall, door, stack, gulf, bridge, causeway, exit, brazier, outside)

/// Something drawn from the floor's own tables.
WICKDELVE_ENUM(Pick, none, monster, loot, prize, oil)

/// What one character in the rows of a vault stands for.
struct Symbol {
    Part part = Part::floor;
    std::vector<TerrainId> terrain;  ///< over the part, each in its own layer
    MonsterId monster;
    std::optional<Mind> mind;
    ItemId item;
    Pick pick = Pick::none;
    WICKDELVE_FIELDS(part, terrain, monster, mind, item, pick)
};

using Legend = std::map<char32_t, Symbol>;

/// A floor has one `landmark`, one `shrine` around its brazier, and one `arena` around its exit, wherever its
/// depth has any. Its recipe says how many of the `risk` kind it has.
WICKDELVE_ENUM(Purpose, risk, landmark, shrine, arena)

/// A floor's edge and the passage around a vault take this many cells of its width and of its height.
inline constexpr int vault_clearance = 5;

/// A drawn piece of a floor, which is turned and mirrored when it is placed.
struct Vault : Placement {
    std::string id;
    Purpose purpose = Purpose::risk;
    Weight weight = 10;
    std::vector<std::string> rows;
    Legend legend;                        ///< beside the descent's, and before it
    std::string sign;                     ///< a line for the log, on first coming near
    std::optional<Amount> steps_to_exit;  ///< from its furthest cell
    WICKDELVE_FIELDS(id, purpose, depths, region, floors, prospect, weight, rows, legend, sign, steps_to_exit)

    Grid<Symbol> cells;  ///< what the rows, or the file that it is drawn in, stand for
};

}  // namespace wickdelve
