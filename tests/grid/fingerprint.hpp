// One number made from the answers of every part of the grid library. Saved games and shared seeds depend on
// those answers, so no compiler, machine or tuning may change it. Which of two equal paths is found is not
// part of it.
#pragma once

#include <wickdelve/grid/line.hpp>
#include <wickdelve/grid/paths.hpp>
#include <wickdelve/grid/shapes.hpp>
#include <wickdelve/grid/sight.hpp>

namespace wickdelve::samples {

inline constexpr std::uint64_t recorded_fingerprint = 0xc5abdc28fa09464d;

inline std::uint64_t fingerprint() {
    std::uint64_t hash = 0;
    const auto add = [&hash](int value) { hash = Random{hash, static_cast<std::uint32_t>(value)}.next(); };
    const auto add_cell = [&add](Point cell) { add((cell.y * 1000) + cell.x); };
    Random random{2024, 7};
    Sight sight;
    DistanceField field;
    for (const Moves moves : {Moves::eight, Moves::eight_no_corners, Moves::four}) {
        const Dungeon dungeon = bsp_dungeon(80, 45, random);
        std::ranges::for_each(dungeon.doors, add_cell);
        for (const BitGrid& open : {dungeon.open, cellular_cave(80, 45, random)}) {
            const Point from = random.pick(dungeon.rooms).centre();
            const Point to = random.pick(dungeon.rooms).centre();
            sight.compute(open, from);
            sight.for_each(add_cell);
            std::ranges::for_each(line(from, to), add_cell);
            field.compute_flee(open, {&from, 1}, 30, moves);
            open.bounds().for_each(
                [&](Point p) { add_cell(open[p] ? field.step_down(p).value_or(p) : Point{}); });
            add(static_cast<int>(PathFinder{}.find(open, from, to, moves, Diagonal::root_two).size()));
            add(random.roll({3, 6, 0}));
        }
    }
    return hash;
}

}  // namespace wickdelve::samples
