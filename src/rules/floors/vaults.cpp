#include "rules/floors/vaults.hpp"

#include <map>

#include <wickdelve/grid/regions.hpp>

#include "rules/floors/bag.hpp"

namespace wickdelve::floors {
namespace {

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

std::vector<const Vault*> vaults_of_floor(const Atlas& atlas, int depth, VaultCounts& seen, Random& random) {
    const Recipe& recipe = atlas.floors[static_cast<std::size_t>(depth)];
    std::vector<const Vault*> chosen;
    const auto take = [&](Purpose purpose, int count) {
        std::vector<const Vault*> candidates;
        for (const Vault& vault : atlas.vaults.entries) {
            if (vault.purpose == purpose && vault.weight > 0 && covers(vault.depths, depth)) {
                candidates.push_back(&vault);
            }
        }
        take_vaults(std::move(candidates), count, seen, random, chosen);
    };
    take(Purpose::arena, 1);
    take(Purpose::landmark, 1);
    take(Purpose::shrine, recipe.materials.brazier ? 1 : 0);
    take(Purpose::risk, roll(random, recipe.vaults));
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

std::vector<const Vault*> choose_vaults(const Atlas& atlas, int depth, Random random) {
    VaultCounts seen;
    std::vector<const Vault*> chosen;
    for (int above = 1; above <= depth; ++above) {
        chosen = vaults_of_floor(atlas, above, seen, random);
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
