#include "rules/floors/vaults.hpp"

#include <map>
#include <utility>

#include <wickdelve/grid/regions.hpp>

#include "rules/floors/bag.hpp"
#include "rules/floors/route.hpp"

namespace wickdelve::floors {
namespace {

/// One for the whole descent.
constexpr std::uint64_t vault_stream = 0x3'0000;

using VaultCounts = std::map<const Vault*, int>;

/// Takes `count` vaults for one floor, from those that the run has seen least.
void take_vaults(std::vector<const Vault*> candidates, int count, VaultCounts& seen, Random& random,
                 std::vector<const Vault*>& chosen) {
    for (; count > 0 && !candidates.empty(); --count) {
        const int fewest =
            seen[std::ranges::min(candidates, {}, [&](const Vault* vault) { return seen[vault]; })];
        Bag<const Vault*> bag;
        for (const Vault* vault : candidates) {
            bag.add(vault, seen[vault] == fewest ? vault->weight.value : 0);
        }
        chosen.push_back(bag.take(random).value_or(candidates.front()));
        ++seen[chosen.back()];
        std::erase(candidates, chosen.back());
    }
}

/// Those whose turn it is on a first floor. One that has been given more than the usual weight waits for
/// none.
std::vector<const Vault*> in_their_turn(std::vector<const Vault*> vaults, std::uint64_t seed, int rotation) {
    if (rotation == 1) {
        return vaults;
    }
    // What regions share comes first, so that it has the same turn in each.
    std::ranges::stable_partition(vaults, [](const Vault* vault) { return vault->region.empty(); });
    const int usual_weight = Vault{}.weight;
    std::vector<const Vault*> due;
    for (std::size_t index = 0; index < vaults.size(); ++index) {
        if (vaults[index]->weight > usual_weight || has_its_turn(index, vaults.size(), seed, rotation)) {
            due.push_back(vaults[index]);
        }
    }
    return due;
}

std::vector<const Vault*> vaults_of_floor(const Pack& pack, std::uint64_t seed, Site site, VaultCounts& seen,
                                          Random& random) {
    const Atlas& atlas = *pack.atlas;
    const Recipe& recipe = recipe_of(pack, *site.floor);
    const auto vaults_where = [&](auto test) {
        std::vector<const Vault*> found;
        for (const Vault& vault : atlas.vaults.entries) {
            if (vault.weight > 0 && test(vault)) {
                found.push_back(&vault);
            }
        }
        return found;
    };
    std::vector<const Vault*> chosen;
    take_vaults(vaults_where([&](const Vault& vault) { return site.promises(vault); }), 1, seen, random,
                chosen);
    const auto take = [&](Purpose purpose, int count) {
        const auto usual =
            vaults_where([&](const Vault& vault) { return vault.purpose == purpose && site.draws(vault); });
        const auto due = site.floor->depth == 1 ? in_their_turn(usual, seed, atlas.descent.rotation) : usual;
        take_vaults(std::cmp_less(due.size(), count) ? usual : due, count, seen, random, chosen);
    };
    // A floor has one exit and one brazier, which the promised vault may hold.
    const auto lacks = [&](Purpose purpose) {
        return !std::ranges::contains(chosen, purpose, &Vault::purpose);
    };
    take(Purpose::arena, lacks(Purpose::arena) ? 1 : 0);
    take(Purpose::landmark, 1);
    take(Purpose::shrine, recipe.materials.brazier && lacks(Purpose::shrine) ? 1 : 0);
    take(Purpose::risk,
         roll(random, recipe.vaults) + (site.prospect != nullptr ? site.prospect->vaults.value : 0));
    return chosen;
}

TerrainId material_for(const Materials& materials, Part part) {
    switch (part) {
    case Part::floor:
        return materials.floor;
    case Part::door:
        return materials.door;
    case Part::stack:
        return materials.stack;
    case Part::gulf:
        return materials.gulf;
    case Part::bridge:
        return materials.bridge;
    case Part::causeway:
        return materials.causeway;
    case Part::exit:
        return materials.exit;
    case Part::brazier:
        return materials.brazier ? materials.brazier : materials.floor;
    case Part::wall:
    case Part::outside:
        break;
    }
    return materials.wall;
}

void draw_plot(Draft& draft, const Plot& plot) {
    const Use use = plot.vault->purpose == Purpose::landmark ? Use::landmark : Use::vault;
    const Rect area = plot.area();
    area.for_each([&](Point at) {
        const Symbol& symbol = plot.symbol_at(at);
        if (symbol.part != Part::outside) {
            draft.put(at, tile_for(draft.pack, draft.materials, symbol), use);
        }
        if (symbol.part == Part::exit) {
            draft.floor.exit = at;
        } else if (symbol.part == Part::brazier && draft.materials.brazier) {
            draft.floor.brazier = at;
        }
    });
    if (!plot.vault->sign.empty()) {
        const int radius = std::min(std::min(area.width, area.height) / 2, Radius::most);
        draft.floor.map.signs.push_back({area.centre(), radius, plot.vault->sign});
    }
}

}  // namespace

std::vector<const Vault*> choose_vaults(const Pack& pack, std::uint64_t seed, const Route& route, int depth) {
    Random random{seed, vault_stream};
    VaultCounts seen;
    std::vector<const Vault*> chosen;
    for (int above = 1; above <= depth; ++above) {
        chosen = vaults_of_floor(pack, seed, site_of(pack, leg_to(pack, seed, route, above)), seen, random);
    }
    std::ranges::stable_sort(chosen, std::greater{}, [](const Vault* vault) {
        return std::pair{vault->purpose == Purpose::arena, vault->cells.width() * vault->cells.height()};
    });
    return chosen;
}

Plot turned_plot(const Vault& vault, int turn) {
    const bool is_on_side = (turn & 1) != 0;
    const bool flips_x = (turn & 2) != 0;
    const bool flips_y = (turn & 4) != 0;
    const int width = vault.cells.width();
    const int height = vault.cells.height();
    Plot plot{&vault, {is_on_side ? height : width, is_on_side ? width : height}};
    vault.cells.bounds().for_each([&](Point at) {
        const Point flipped{flips_x ? width - 1 - at.x : at.x, flips_y ? height - 1 - at.y : at.y};
        plot.cells[is_on_side ? Point{flipped.y, flipped.x} : flipped] = &vault.cells[at];
    });
    return plot;
}

Tile tile_for(const Pack& pack, const Materials& materials, const Symbol& symbol) {
    return painted(pack, {material_for(materials, symbol.part)}, symbol.terrain);
}

std::vector<Point> porches_of(const Plot& plot) {
    const auto part_at = [&](Point at) {
        return plot.area().contains(at) ? plot.symbol_at(at).part : Part::outside;
    };
    const auto is_porch = [&](Point at) {
        return part_at(at) == Part::outside && std::ranges::any_of(four_directions, [&](Point step) {
                   return !std::ranges::contains(std::array{Part::outside, Part::wall, Part::gulf},
                                                 part_at(at + step));
               });
    };
    const Point origin = plot.corner + north_west;
    BitGrid before_gate{plot.cells.width() + 2, plot.cells.height() + 2};
    before_gate.bounds().for_each([&](Point at) { before_gate.set(at, is_porch(origin + at)); });

    std::vector<Point> porches;
    const Regions stretches = find_regions(before_gate, Moves::eight);
    for (int label = 0; label < stretches.count(); ++label) {
        const auto cells =
            cells_where(before_gate.bounds(), [&](Point at) { return stretches.labels[at] == label; });
        porches.push_back(origin + cells[cells.size() / 2]);
    }
    return porches;
}

void draw_vaults(Draft& draft) {
    for (const Plot& plot : draft.floor.plots) {
        draw_plot(draft, plot);
    }
}

}  // namespace wickdelve::floors
