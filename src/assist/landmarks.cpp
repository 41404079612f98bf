#include "assist/assist.hpp"

namespace wickdelve {
namespace {

bool remembers_terrain(const View& view, Point at, TerrainId terrain) {
    return view.cells.contains(at) && view.cells[at].knowledge != Knowledge::unknown &&
           std::ranges::contains(view.cells[at].tile.layers(), terrain);
}

/// Marks the whole patch as listed, and gives its cell that is nearest to the player.
Point claim_patch(const View& view, Point first, TerrainId terrain, BitGrid& listed) {
    Point nearest = first;
    std::vector<Point> pending{first};
    listed.set(first, true);
    while (!pending.empty()) {
        const Point at = pending.back();
        pending.pop_back();
        if (steps_between(at, view.player.position) < steps_between(nearest, view.player.position)) {
            nearest = at;
        }
        for (const Point step : eight_directions) {
            if (!listed[at + step] && remembers_terrain(view, at + step, terrain)) {
                listed.set(at + step, true);
                pending.push_back(at + step);
            }
        }
    }
    return nearest;
}

void add_terrain_landmarks(const View& view, Layer layer, std::vector<Landmark>& found) {
    BitGrid listed{view.cells.width(), view.cells.height()};
    view.cells.bounds().for_each([&](Point at) {
        const TerrainId id = view.cells[at].tile.layers()[static_cast<std::size_t>(layer)];
        if (!id || listed[at] || view.cells[at].knowledge == Knowledge::unknown) {
            return;
        }
        const Terrain& terrain = (*view.pack)[id];
        if (terrain.is_notable || (terrain.role != Role::none && terrain.role != Role::door)) {
            found.push_back({.name = terrain.name,
                             .position = claim_patch(view, at, id, listed),
                             .glyph = terrain.drawn_as.value_or(terrain.glyph),
                             .color = terrain.fg,
                             .is_way_out = terrain.role == Role::exit || terrain.role == Role::goal});
        }
    });
}

}  // namespace

std::vector<Landmark> landmarks(const View& view) {
    const Pack& pack = *view.pack;
    std::vector<Landmark> found;
    found.reserve(view.items.size());
    for (const FloorItemView& loot : view.items) {
        found.push_back({.name = name_of(pack, loot.item),
                         .position = loot.position,
                         .glyph = glyph_of(pack, loot.item),
                         .color = color_of(pack, loot.item),
                         .is_item = true});
    }
    for (const MonsterView& other : view.others) {
        const Monster& kind = pack[other.kind];
        if (!other.is_in_tow) {
            found.push_back(
                {.name = kind.name, .position = other.position, .glyph = kind.glyph, .color = kind.color});
        }
    }
    for (const Layer layer : {Layer::ground, Layer::cover, Layer::air}) {
        add_terrain_landmarks(view, layer, found);
    }
    std::ranges::stable_sort(
        found, {}, [&](const Landmark& each) { return steps_between(each.position, view.player.position); });
    return found;
}

}  // namespace wickdelve
