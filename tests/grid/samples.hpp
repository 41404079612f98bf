// Maps for the grid library's tests: drawn ones, and seeded random ones of awkward sizes.
#pragma once

#include <wickdelve/grid/paths.hpp>
#include <wickdelve/grid/shapes.hpp>

#include <catch2/catch_test_macros.hpp>

#include <cstdlib>
#include <string>

namespace wickdelve::samples {

using Picture = std::vector<std::string>;

inline constexpr std::array every_kind_of_move{Moves::eight, Moves::eight_no_corners, Moves::four};

/// Every cell but '#' is open.
inline BitGrid drawn(const Picture& rows) {
    BitGrid open{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    open.bounds().for_each([&](Point p) { open.set(p, rows[p.y][p.x] != '#'); });
    return open;
}

template <class GlyphAt>
Picture picture_of(Rect bounds, GlyphAt glyph_at) {
    Picture rows(bounds.height);
    bounds.for_each([&](Point p) { rows[p.y] += glyph_at(p); });
    return rows;
}

/// Runs `check(Random&)` for `usual` seeds, or for as many as WICKDELVE_SEEDS asks.
template <class Check>
void for_seeds(int usual, Check check) {
    const char* asked = std::getenv("WICKDELVE_SEEDS");
    const int seeds = asked != nullptr ? std::stoi(asked) : usual;
    for (int seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        check(random);
    }
}

/// Often long and thin, or about a multiple of 64 cells, where words of bits begin and end.
inline BitGrid random_map(Random& random) {
    int width = random.chance(50) ? random.between(1, 24) : random.pick(std::array{63, 64, 65, 90, 128, 129});
    int height = random.between(1, 24);
    if (random.chance(50)) {
        std::swap(width, height);
    }
    if (random.chance(15)) {
        return random.chance(50) ? cellular_cave(width, height, random)
                                 : bsp_dungeon(width, height, random).open;
    }
    const int closed_percent = random.pick(std::array{0, 1, 5, 10, 20, 30, 45});
    BitGrid open{width, height};
    open.bounds().for_each([&](Point p) { open.set(p, !random.chance(closed_percent)); });
    return open;
}

inline Costs random_costs(const BitGrid& open, Random& random) {
    const int highest = random.pick(std::array{2, 9, 255});
    Costs costs{open.width(), open.height()};
    open.bounds().for_each(
        [&](Point p) { costs[p] = static_cast<std::uint8_t>(open[p] ? random.between(1, highest) : 0); });
    return costs;
}

/// Open or closed, and now and then just off the grid.
inline Point random_cell(Rect bounds, Random& random) {
    const int margin = random.chance(5) ? 1 : 0;
    return {random.between(-margin, bounds.width - 1 + margin),
            random.between(-margin, bounds.height - 1 + margin)};
}

}  // namespace wickdelve::samples
