// The steps of building a floor, in order. A draft that turns out dull or unfair is thrown away.
#include "rules/floors/generate.hpp"

#include "mechanics/tiles.hpp"
#include "rules/floors/bag.hpp"
#include "rules/floors/circuit.hpp"
#include "rules/floors/connections.hpp"
#include "rules/floors/endpoints.hpp"
#include "rules/floors/features.hpp"
#include "rules/floors/generators/generators.hpp"
#include "rules/floors/passages.hpp"
#include "rules/floors/route.hpp"
#include "rules/floors/stock.hpp"
#include "rules/floors/vaults.hpp"

namespace wickdelve {
namespace floors {
namespace {

// Each depth adds itself to these. The stock has its own stream, so tuning a table moves no wall.
constexpr std::uint64_t shape_streams = 0x1'0000;
constexpr std::uint64_t stock_streams = 0x2'0000;

/// A floor grows by this much for each vault that a stair has promised.
constexpr int width_for_a_vault = 7;

/// A pack may ask for what no draft can give. Once drafts have covered this many cells, which is forty of the
/// usual size, the standards drop; after as many again, vaults and features go too.
constexpr int patience_in_cells = 40 * 64 * 36;

/// A circuit is the best of this many fair drafts, or of as many as the first few drafts give. More is asked
/// of it, so it is given more patience.
constexpr std::size_t circuits_compared = 3;
constexpr int drafts_to_compare_in = 12;
constexpr int patience_for_circuits = 4;

/// What is chosen once for a floor, so that throwing drafts away favours no vault or generator.
struct FloorPlan {
    const Recipe& recipe;
    Layout layout;
    std::vector<const Vault*> vaults;
    std::vector<const Feature*> features;
    bool has_two_stairs = false;
};

Layout choose_layout(const Atlas& atlas, const Recipe& recipe, std::optional<Generator> generator,
                     Random& random) {
    Bag<const Layout*> bag;
    for (const Layout& layout : recipe.layouts) {
        bag.add(&layout, layout.weight);
    }
    const Layout& drawn = *bag.draw(random).value_or(&recipe.layouts.front());
    if (!generator || drawn.generator == generator) {
        return drawn;
    }
    // Borrow the numbers of a floor that uses this generator.
    for (const Recipe& other : atlas.floors) {
        if (const auto found = std::ranges::find(other.layouts, *generator, &Layout::generator);
            found != other.layouts.end()) {
            return *found;
        }
    }
    return {.generator = *generator};
}

FloorPlan choose_brief(const Pack& pack, std::uint64_t seed, const Route& route, Site site,
                       std::optional<Generator> generator, Random& random) {
    const Atlas& atlas = *pack.atlas;
    const Recipe& recipe = recipe_of(pack, *site.floor);
    FloorPlan plan{recipe, choose_layout(atlas, recipe, generator, random),
                   choose_vaults(pack, seed, route, site.floor->depth)};
    plan.has_two_stairs = stairs_from(pack, seed, route, site.floor->depth).has_value();
    for (const Feature& feature : atlas.features.entries) {
        if (site.promises(feature) || (site.draws(feature) && random.chance(feature.chance))) {
            plan.features.push_back(&feature);
        }
    }
    if (site.prospect != nullptr) {
        const bool has_own =
            std::ranges::any_of(plan.vaults, [&](const Vault* vault) { return site.promises(*vault); });
        const int wider =
            plan.layout.width + (width_for_a_vault * (site.prospect->vaults + (has_own ? 1 : 0)));
        plan.layout.width = std::min(wider, decltype(Layout::width)::most);
    }
    return plan;
}

void shape_floor(Draft& draft, const Lots& lots) {
    switch (draft.layout.generator) {
    case Generator::bsp:
        return shape_bsp(draft, lots);
    case Generator::caves:
        return shape_caves(draft, lots);
    case Generator::burrows:
        return shape_burrows(draft, lots);
    case Generator::halls:
        return shape_halls(draft, lots);
    case Generator::maze:
        return shape_maze(draft, lots);
    case Generator::islands:
        return shape_islands(draft, lots);
    case Generator::rings:
        return shape_rings(draft, lots);
    }
}

/// Builds all the terrain. It fails only if vaults and lakes leave fewer than two rooms.
bool build_terrain(Draft& draft, const FloorPlan& plan, const Lots& lots) {
    shape_floor(draft, lots);
    draw_vaults(draft);
    dig_passages(draft);
    paint_features(draft, plan.features);
    join_safe_ground(draft);
    if (draft.floor.rooms.size() < 2) {
        return false;
    }
    if (draft.layout.is_circuit) {
        mend_ring(draft);
    }
    hang_doors(draft);
    place_endpoints(draft, plan.has_two_stairs);
    return true;
}

bool has_a_vault_monster_on(const BitGrid& cells, const BuiltFloor& floor) {
    return std::ranges::any_of(floor.plots, [&](const Plot& plot) {
        const auto is_there = [&](Point at) {
            return cells[at] && (plot.symbol_at(at).monster || plot.symbol_at(at).pick == Pick::monster);
        };
        return !cells_where(plot.area(), is_there).empty();
    });
}

bool is_fair(const Draft& draft, const FloorPlan& plan) {
    return (draft.floor.dark_exit || !plan.has_two_stairs) && are_vaults_well_placed(draft) &&
           is_worth_walking(draft) &&
           !has_a_vault_monster_on(calm_cells(draft.pack, draft.floor.map), draft.floor) &&
           (!draft.layout.is_circuit || has_two_ways_round(draft));
}

/// The first fair draft, or for a circuit the best of a few. Failing that, the first that can be built.
Draft choose_draft(const Pack& pack, FloorPlan& plan, Random& random) {
    const int patient_drafts = patience_in_cells / (plan.layout.width * plan.layout.height);
    const int most_drafts = patient_drafts * (plan.layout.is_circuit ? patience_for_circuits : 1);
    std::vector<Draft> circuits;
    for (int drafts = 0; circuits.size() < (drafts < drafts_to_compare_in ? circuits_compared : 1);
         ++drafts) {
        const bool is_choosy = drafts < most_drafts;
        if (drafts == 2 * most_drafts) {
            plan.vaults.clear();
            plan.features.clear();
        }
        Draft draft{pack, plan.recipe, plan.layout, Random{random.next()}};
        const Lots lots = divide_into_lots(draft, plan.vaults);
        if ((is_choosy && lots.taken.size() < plan.vaults.size()) || !build_terrain(draft, plan, lots) ||
            (is_choosy && !is_fair(draft, plan))) {
            continue;
        }
        if (!is_choosy || !plan.layout.is_circuit) {
            return draft;
        }
        circuits.push_back(std::move(draft));
    }
    return std::move(*std::ranges::min_element(circuits, {}, dull_steps));
}

BuiltFloor generated_floor(const Pack& pack, std::uint64_t seed, const Route& route, Site site,
                           std::optional<Generator> generator) {
    const int depth = site.floor->depth;
    Random random{seed, shape_streams + static_cast<std::uint64_t>(depth)};
    FloorPlan plan = choose_brief(pack, seed, route, site, generator, random);
    Draft draft = choose_draft(pack, plan, random);
    draft.random = Random{seed, stock_streams + static_cast<std::uint64_t>(depth)};
    stock_floor(draft, site, calm_cells(pack, draft.floor.map));
    return std::move(draft.floor);
}

BuiltFloor drawn_floor(const Pack& pack, const Map& map) {
    // Of several exits, the goal counts most, and then one to the next floor.
    const auto leads_on = [&](Tile tile) {
        return std::pair{role_of(pack, tile) == Role::goal, pack[tile.ground].leads_to == 0};
    };
    BuiltFloor floor{map};
    map.tiles.bounds().for_each([&](Point at) {
        const Tile tile = map.tiles[at];
        if (tile.ground && tile.ground == pack.atlas->descent.stairs.dark) {
            floor.dark_exit = at;
        } else if (is_way_out(pack, tile) &&
                   (!floor.exit || leads_on(tile) > leads_on(map.tiles[*floor.exit]))) {
            floor.exit = at;
        } else if (role_of(pack, tile) == Role::brazier) {
            floor.brazier = at;
        }
    });
    return floor;
}

}  // namespace
}  // namespace floors

BuiltFloor build_floor(const Pack& pack, std::uint64_t seed, int depth, const Route& route,
                       std::optional<Generator> generator) {
    const Atlas& atlas = *pack.atlas;
    depth = std::clamp(depth, pack.has_prologue ? 0 : 1, pack.last_depth());
    const Site site = site_of(pack, leg_to(pack, seed, route, depth));
    if (const std::string& map = recipe_of(pack, *site.floor).map; !map.empty() || depth == 0) {
        return floors::drawn_floor(pack, atlas.maps[atlas.maps.find(map)].map);
    }
    return floors::generated_floor(pack, seed, route, site, generator);
}

Map generate_floor(const Pack& pack, std::uint64_t seed, int depth, const Route& route) {
    return build_floor(pack, seed, depth, route).map;
}

}  // namespace wickdelve
