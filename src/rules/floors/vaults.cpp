#include "rules/floors/vaults.hpp"

#include <wickdelve/grid/regions.hpp>

#include "rules/floors/bag.hpp"

namespace wickdelve::floors {
namespace {

Bag<const Vault*> vaults_for(const Atlas& atlas, int depth, Purpose purpose) {
    Bag<const Vault*> bag;
    for (const Vault& vault : atlas.vaults.entries) {
        if (vault.purpose == purpose && covers(vault.depths, depth)) {
            bag.add(&vault, vault.weight);
        }
    }
    return bag;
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

void add_porches(const Draft& draft, const Plot& plot, std::vector<Point>& porches) {
    const Rect around = shrunk(plot.area(), -1);
    const Point origin{around.x, around.y};
    const auto is_gate = [&](Point at) {
        return plot.area().contains(at) && draft.is_drawn(at) && plot.symbol_at(at).part != Part::wall;
    };
    BitGrid before_gate{around.width, around.height};
    around.for_each([&](Point at) {
        before_gate.set(at - origin, !draft.is_drawn(at) &&
                                         std::ranges::any_of(four_directions,
                                                             [&](Point step) { return is_gate(at + step); }));
    });
    const Regions stretches = find_regions(before_gate, Moves::eight);
    for (int label = 0; label < stretches.count(); ++label) {
        const auto cells =
            cells_where(before_gate.bounds(), [&](Point at) { return stretches.labels[at] == label; });
        porches.push_back(cells[cells.size() / 2] + origin);
    }
}

}  // namespace

std::vector<const Vault*> choose_vaults(const Atlas& atlas, int depth, Random& random) {
    const Recipe& recipe = atlas.floors[static_cast<std::size_t>(depth)];
    std::vector<const Vault*> chosen;
    const auto take = [&](Purpose purpose, int count) {
        Bag<const Vault*> bag = vaults_for(atlas, depth, purpose);
        for (; count > 0; --count) {
            if (const auto vault = bag.take(random)) {
                chosen.push_back(*vault);
            }
        }
    };
    take(Purpose::arena, 1);
    take(Purpose::landmark, 1);
    take(Purpose::shrine, recipe.materials.brazier ? 1 : 0);
    take(Purpose::risk, roll(random, recipe.vaults));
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

std::vector<Point> draw_vaults(Draft& draft) {
    std::vector<Point> porches;
    for (const Plot& plot : draft.floor.plots) {
        draw_plot(draft, plot);
        add_porches(draft, plot, porches);
    }
    return porches;
}

}  // namespace wickdelve::floors
