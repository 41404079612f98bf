// Every place in a pack: its regions, what furnishes them, and its drawn maps.
#pragma once

#include "content/atlas/tables.hpp"
#include "content/model/map.hpp"
#include "content/model/pack.hpp"

namespace wickdelve {

/// How much lamp oil lies on a floor.
struct OilBudget {
    std::vector<ItemId> items;                ///< what it is found as
    Bounded<0, 1000> percent = 120;           ///< of what exploring the floor burns
    Bounded<0, 1000> burnt_per_hundred = 45;  ///< by exploring a hundred cells on low
    WICKDELVE_FIELDS(items, percent, burnt_per_hundred)
};

/// The terrain of a floor's two stairs. Without both, a floor has one exit.
struct StairTerrain {
    TerrainId lit;
    TerrainId dark;
    WICKDELVE_FIELDS(lit, dark)
};

/// What holds for all the regions.
struct Descent {
    std::optional<Recipe> prologue;  ///< floor 0, which is a drawn map
    Materials roam;                  ///< of the dungeon that is generated for roaming
    OilBudget oil;
    Bounded<0, 20> calm_radius = 9;  ///< no monster begins this near to the player
    Legend legend;                   ///< shared by all vaults
    StairTerrain stairs;
    Bounded<1, 20> rotation = 1;  ///< this many seeds in a row share out the first floor's vaults
    WICKDELVE_FIELDS(prologue, roam, oil, calm_radius, stairs, rotation, legend)
};

struct DrawnMap {
    std::string id;
    Map map;
};

struct Atlas {
    Descent descent;
    Table<Region> regions;
    Table<Feature> features;
    Table<Encounter> encounters;
    Table<Loot> loot;
    Table<Vault> vaults;
    Table<DrawnMap> maps;

    /// One for each of the pack's `floors`, with all its materials and its name filled in.
    std::vector<Recipe> floors;
};

inline const Recipe& recipe_of(const Pack& pack, const FloorHeading& floor) {
    return pack.atlas->floors[pack.index_of(floor)];
}

/// The first floor that is this drawn map, or null.
inline const FloorHeading* floor_drawn_as(const Pack& pack, std::string_view map) {
    const auto found = std::ranges::find_if(
        pack.floors, [&](const FloorHeading& floor) { return recipe_of(pack, floor).map == map; });
    return found != pack.floors.end() ? &*found : nullptr;
}

/// Whether an entry is ever on a floor: as usual, or because a stair may promise it there.
inline bool may_be_on(const Pack& pack, const Placement& entry, const FloorHeading& floor) {
    const Id<Prospect> id = pack.prospects.find(entry.prospect);
    return id ? covers(pack.prospects[id], floor) && covers(entry, floor) : entry.is_usual_on(floor);
}

}  // namespace wickdelve
