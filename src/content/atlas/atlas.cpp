#include "content/atlas/atlas.hpp"

#include <utility>

#include <fmt/format.h>

#include "content/atlas/vault.hpp"
#include "content/field_names.hpp"
#include "content/problem.hpp"

namespace wickdelve {
namespace {

// Within these limits, no floor takes long to build.
constexpr std::size_t most_floors = 200;
constexpr std::size_t most_atlas_entries = 1000;  ///< of one table
constexpr int most_of_a_kind =
    200;                         ///< groups, loot or copies of a feature on one floor, and things in a list
constexpr int most_vaults = 20;  ///< on one floor
constexpr int layer_count = 3;

/// Collects the problems of one entry, or of one part of it.
struct Complaints {
    std::vector<AtlasProblem>* problems;
    std::string table;
    std::string id;
    std::string place;

    void error(std::string_view field, std::string message) const {
        problems->push_back({table, id, place + std::string{field}, std::move(message)});
    }
    void warning(std::string_view field, std::string message) const {
        problems->push_back({table, id, place + std::string{field}, std::move(message), true});
    }
    void limit(std::string_view field, auto count, int most = most_of_a_kind) const {
        if (std::cmp_greater(count, most)) {
            error(field, fmt::format("this is past the limit of {}", most));
        }
    }
};

bool bears_a_walker(const Terrain& terrain) {
    return terrain.is_passable && !terrain.is_harmful && terrain.footing != Footing::deep &&
           terrain.footing != Footing::chasm;
}

void inherit_materials(Materials& own, const Materials& shared) {
    std::apply(
        [&](auto&... mine) {
            std::apply([&](const auto&... theirs) { ((mine = mine ? mine : theirs), ...); }, shared.fields());
        },
        own.fields());
}

void fill_in_materials(Materials& materials) {
    const TerrainId causeway = materials.causeway ? materials.causeway : materials.floor;
    inherit_materials(materials, {.corridor = materials.floor,
                                  .door = materials.floor,
                                  .stack = materials.wall,
                                  .gulf = materials.wall,
                                  .bridge = causeway,
                                  .causeway = causeway,
                                  .ford = materials.floor});
}

void check_materials(const Pack& pack, const Materials& materials, const Complaints& complain) {
    if (!materials.wall || !materials.floor) {
        complain.error("", "the materials need a \"wall\" and a \"floor\"");
        return;
    }
    for_each_field(materials, [&](std::string_view name, TerrainId id) {
        if (!id) {
            return;
        }
        const auto refuse = [&](std::string_view why) {
            complain.error(fmt::format("/materials/{}", name),
                           fmt::format("{} cannot be the {}: {}", in_quotes(pack[id].id), name, why));
        };
        const bool is_obstacle = name == "wall" || name == "stack" || name == "gulf";
        if (pack[id].layer != Layer::ground) {
            refuse("it is not in the ground layer");
        } else if (name == "wall" && pack[id].is_passable) {
            refuse("it is passable");
        } else if (!is_obstacle && !bears_a_walker(pack[id])) {
            refuse("it is not safe to walk on");
        }
    });
}

void check_drawn_floor(const Atlas& atlas, const Pack& pack, const Recipe& recipe, Role way_on,
                       const Complaints& complain) {
    const auto drawn = atlas.maps.find(recipe.map);
    if (!drawn) {
        std::vector<std::string> known;
        for (const DrawnMap& each : atlas.maps.entries) {
            known.push_back(each.id);
        }
        complain.error("/map", "there is no map " + in_quotes(recipe.map) + suggestion(recipe.map, known));
        return;
    }
    const auto leads_on = [&](Tile tile) {
        return tile.ground && (pack[tile.ground].role == way_on || pack[tile.ground].role == Role::goal);
    };
    if (std::ranges::none_of(atlas.maps[drawn].map.tiles.cells(), leads_on)) {
        complain.warning("/map", fmt::format("the map {} has no terrain with the role \"{}\"",
                                             in_quotes(recipe.map), enum_name(way_on)));
    }
}

void check_generated_floor(const Pack& pack, const Recipe& recipe, Role way_on, const Complaints& complain) {
    const Materials& materials = recipe.materials;
    check_materials(pack, materials, complain);
    if (std::ranges::none_of(recipe.layouts, [](const Layout& layout) { return layout.weight > 0; })) {
        complain.error("/layouts", "a floor needs a \"map\", or a layout with a weight above 0");
    }
    const Role exit_role = materials.exit ? pack[materials.exit].role : Role::none;
    if (exit_role != way_on && exit_role != Role::goal) {
        complain.error("/materials/exit",
                       fmt::format("{} needs an \"exit\" among its materials with the role \"{}\"",
                                   way_on == Role::goal ? "the last floor" : "this floor",
                                   enum_name(way_on)));
    }
    complain.limit("/layouts", recipe.layouts.size());
    complain.limit("/vaults", recipe.vaults.most, most_vaults);
    complain.limit("/encounters", recipe.encounters.most);
    complain.limit("/loot", recipe.loot.most);
}

void list_floors(Atlas& atlas, const Pack& pack, std::vector<AtlasProblem>& problems) {
    atlas.floors = {atlas.descent.prologue.value_or(Recipe{})};
    if (atlas.descent.prologue) {
        check_drawn_floor(atlas, pack, atlas.floors[0], Role::exit, {&problems, "descent", "", "/prologue"});
    }
    std::size_t left = 0;
    for (const Region& region : atlas.regions.entries) {
        left += region.floors.size();
    }
    if (left == 0 || left > most_floors) {
        problems.push_back({"regions", "", "", fmt::format("a game has from 1 to {} floors", most_floors)});
        return;
    }
    for (const Region& region : atlas.regions.entries) {
        for (std::size_t index = 0; index < region.floors.size(); ++index) {
            Recipe& recipe = atlas.floors.emplace_back(region.floors[index]);
            recipe.name = recipe.name.empty() ? region.name : recipe.name;
            inherit_materials(recipe.materials, region.materials);
            const Complaints complain{&problems, "regions", region.id, fmt::format("/floors/{}", index)};
            const Role way_on = --left == 0 ? Role::goal : Role::exit;
            if (recipe.map.empty()) {
                check_generated_floor(pack, recipe, way_on, complain);
                fill_in_materials(recipe.materials);
            } else {
                check_drawn_floor(atlas, pack, recipe, way_on, complain);
            }
        }
    }
}

/// Checks each entry of a table with `check(entry, complaints)`, and that some floor can draw it.
template <class Entry, class Check>
void check_atlas_table(Table<Entry>& table, const std::string& name, int last_depth,
                       std::vector<AtlasProblem>& problems, Check check) {
    if (table.entries.size() > most_atlas_entries) {
        problems.push_back({name, table.entries[most_atlas_entries].id, "",
                            fmt::format("\"{}\" is past the limit of {} entries", name, most_atlas_entries)});
        return;
    }
    for (Entry& entry : table.entries) {
        const Complaints complain{&problems, name, entry.id};
        if (entry.depths.most < 1 || entry.depths.least > last_depth) {
            complain.warning("/depths",
                             fmt::format("this never turns up: give it \"depths\" from 1 to {}", last_depth));
        }
        check(entry, complain);
    }
}

void check_legend(const Legend& legend, const Complaints& complain) {
    for (const auto& [character, symbol] : legend) {
        if (std::cmp_greater(symbol.terrain.size(), layer_count)) {
            complain.error("/legend",
                           "a character has at most one terrain for each layer: ground, cover and air");
        }
    }
}

void check_feature(const Feature& feature, const Complaints& complain) {
    if (feature.terrain.empty()) {
        complain.error("/terrain", "a feature needs some \"terrain\"");
    }
    complain.limit("/count", feature.count.most);
    complain.limit("/terrain", feature.terrain.size(), layer_count);
    complain.limit("/rim", feature.rim.size(), layer_count);
}

void check_encounter(const Encounter& encounter, const Complaints& complain) {
    complain.limit("/members", encounter.members.size());
    const auto is_named = [](const Member& member) { return static_cast<bool>(member.monster); };
    if (encounter.members.empty() || !std::ranges::all_of(encounter.members, is_named)) {
        complain.error("/members", "an encounter needs \"members\", each with a \"monster\"");
    }
}

void check_loot(const Loot& loot, const Complaints& complain) {
    complain.limit("/items", loot.items.size());
    if (loot.items.empty()) {
        complain.warning("/items", "this has no \"items\"");
    }
}

bool fits_some_floor(const Atlas& atlas, const Vault& vault) {
    const int longer = std::max(vault.cells.width(), vault.cells.height()) + vault_clearance;
    const int shorter = std::min(vault.cells.width(), vault.cells.height()) + vault_clearance;
    bool is_asked_for = false;
    for (int depth = 1; std::cmp_less(depth, atlas.floors.size()); ++depth) {
        for (const Layout& layout : atlas.floors[static_cast<std::size_t>(depth)].layouts) {
            if (covers(vault.depths, depth) && longer <= std::max<int>(layout.width, layout.height) &&
                shorter <= std::min<int>(layout.width, layout.height)) {
                return true;
            }
            is_asked_for = is_asked_for || covers(vault.depths, depth);
        }
    }
    return !is_asked_for;
}

void finish_descent(Descent& descent, const Pack& pack, const Complaints& complain) {
    if (descent.roam.wall || descent.roam.floor) {
        check_materials(pack, descent.roam, complain);
    }
    complain.limit("/oil/items", descent.oil.items.size());
    check_legend(descent.legend, complain);
    for (const ItemId item : descent.oil.items) {
        if (!item || pack[item].oil == 0) {
            complain.error("/oil/items", "each of these items must hold some \"oil\"");
        }
    }
    fill_in_materials(descent.roam);
}

}  // namespace

std::vector<AtlasProblem> finish_atlas(Atlas& atlas, Pack& pack) {
    std::vector<AtlasProblem> problems;
    list_floors(atlas, pack, problems);
    finish_descent(atlas.descent, pack, {&problems, "descent"});

    pack.has_prologue = atlas.descent.prologue.has_value();
    pack.floors.clear();
    for (const Recipe& recipe : atlas.floors) {
        pack.floors.push_back({recipe.name, recipe.arrival, recipe.climbs_back});
    }

    const int last = std::max(pack.last_depth(), 1);
    check_atlas_table(atlas.features, "features", last, problems, check_feature);
    check_atlas_table(atlas.encounters, "encounters", last, problems, check_encounter);
    check_atlas_table(atlas.loot, "loot", last, problems, check_loot);
    check_atlas_table(atlas.vaults, "vaults", last, problems, [&](Vault& vault, const Complaints& complain) {
        check_legend(vault.legend, complain);
        for (const VaultFault& fault : read_vault_rows(vault, atlas.descent.legend)) {
            complain.error(fault.place, fault.message);
        }
        if (!fits_some_floor(atlas, vault)) {
            complain.warning("/rows", "this vault is too large for every floor of its depths");
        }
    });
    return problems;
}

}  // namespace wickdelve
