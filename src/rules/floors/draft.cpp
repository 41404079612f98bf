#include "rules/floors/draft.hpp"

#include "mechanics/tiles.hpp"

namespace wickdelve::floors {

Draft::Draft(const Pack& content, const Recipe& recipe, const Layout& numbers, Random dice)
    : pack{content}, materials{recipe.materials}, layout{numbers}, random{dice},
      uses_{numbers.width, numbers.height, Use::rock}, safe_{numbers.width, numbers.height} {
    floor.map.tiles = {layout.width, layout.height, Tile{materials.wall}};
    floor.generator = layout.generator;
}

void Draft::put(Point at, Tile tile, Use use) {
    if (inside().contains(at)) {
        floor.map.tiles[at] = tile;
        uses_[at] = use;
        safe_.set(at, is_safe(pack, tile));
    }
}

int Draft::safe_neighbours(Point at) const {
    int count = 0;
    for (const Point step : eight_directions) {
        count += safe_[at + step] ? 1 : 0;
    }
    return count;
}

DistanceField Draft::walk_from(Point from) const {
    DistanceField steps;
    steps.compute(safe_, std::array{from});
    return steps;
}

Grid<int> rolling_noise(Draft& draft) {
    constexpr int pitch = 3;
    Grid<int> knots{(draft.layout.width / pitch) + 2, (draft.layout.height / pitch) + 2};
    for (int& knot : knots.cells()) {
        knot = draft.random.between(0, 100);
    }
    Grid<int> noise{draft.layout.width, draft.layout.height};
    noise.bounds().for_each([&](Point at) {
        const Point knot{at.x / pitch, at.y / pitch};
        const Point past = at - (knot * pitch);
        const auto along = [&](Point left) {
            return (knots[left] * (pitch - past.x)) + (knots[left + east] * past.x);
        };
        noise[at] = ((along(knot) * (pitch - past.y)) + (along(knot + south) * past.y)) / (pitch * pitch);
    });
    return noise;
}

Tile painted(const Pack& pack, Tile tile, std::span<const TerrainId> terrain) {
    if (std::ranges::any_of(terrain, [&](TerrainId id) { return id && pack[id].layer == Layer::ground; })) {
        tile.cover = {};
    }
    for (const TerrainId id : terrain) {
        if (id) {
            tile[pack[id].layer] = id;
        }
    }
    return tile;
}

}  // namespace wickdelve::floors
