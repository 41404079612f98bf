// A floor while it is being built. Each step in generate.cpp takes the draft a little further.
#pragma once

#include <wickdelve/grid/paths.hpp>
#include <wickdelve/grid/random.hpp>

#include "rules/floors/floor.hpp"

namespace wickdelve::floors {

/// What a cell was made for, whatever has been painted on it since.
enum class Use : std::uint8_t { rock, gulf, stack, room, passage, landmark, vault };

class Draft {
public:
    /// Begins as solid rock.
    Draft(const Pack& content, const Recipe& recipe, const Layout& numbers, Random dice);

    const Pack& pack;
    const Materials& materials;
    const Layout& layout;
    Random random;
    BuiltFloor floor;

    /// Does nothing on the outermost cells, which stay rock.
    void put(Point at, Tile tile, Use use);
    void put(Point at, Tile tile) { put(at, tile, use_at(at)); }
    void open_room(Point at) { put(at, {materials.floor}, Use::room); }

    [[nodiscard]] Tile tile_at(Point at) const { return floor.map.tiles[at]; }
    [[nodiscard]] Use use_at(Point at) const { return uses_.contains(at) ? uses_[at] : Use::rock; }

    /// Whether a vault drew this cell, so that later steps should leave it alone.
    [[nodiscard]] bool is_drawn(Point at) const {
        return use_at(at) == Use::vault || use_at(at) == Use::landmark;
    }

    /// The cells that are `is_safe`.
    [[nodiscard]] const BitGrid& safe() const { return safe_; }
    [[nodiscard]] int safe_neighbours(Point at) const;

    /// Steps from `from` over safe cells.
    [[nodiscard]] DistanceField walk_from(Point from) const;

    /// All but the outermost cells.
    [[nodiscard]] Rect inside() const { return {1, 1, layout.width - 2, layout.height - 2}; }

private:
    Grid<Use> uses_;
    BitGrid safe_;
};

/// For each cell, a number from 0 to 100 that differs little from its neighbours'.
Grid<int> rolling_noise(Draft& draft);

/// `tile` with each terrain in its own layer. New ground takes the old cover away.
Tile painted(const Pack& pack, Tile tile, std::span<const TerrainId> terrain);

/// The cells of `area` for which `test(Point)` holds, row by row.
template <class Test>
std::vector<Point> cells_where(Rect area, Test test) {
    std::vector<Point> cells;
    area.for_each([&](Point at) {
        if (test(at)) {
            cells.push_back(at);
        }
    });
    return cells;
}

constexpr Rect shrunk(Rect area, int by) {
    return {area.x + by, area.y + by, area.width - (2 * by), area.height - (2 * by)};
}

}  // namespace wickdelve::floors
