#include <wickdelve/grid/regions.hpp>

#include "groups.hpp"

namespace wickdelve {
namespace {

/// Gives `label` to every open cell that connects to `first`, and counts them.
int flood_region(const BitGrid& open, std::span<const Point> steps, Point first, int label,
                 Grid<int>& labels) {
    int size = 0;
    labels[first] = label;
    for (std::vector<Point> edge{first}; !edge.empty(); ++size) {
        const Point cell = edge.back();
        edge.pop_back();
        for (const Point step : steps) {
            if (open[cell + step] && labels[cell + step] == Regions::none) {
                labels[cell + step] = label;
                edge.push_back(cell + step);
            }
        }
    }
    return size;
}

}  // namespace

int Regions::largest() const {
    return sizes.empty() ? none
                         : static_cast<int>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
}

Regions find_regions(const BitGrid& open, Moves moves) {
    // A diagonal step that cuts no corner can be made as two straight ones.
    const std::span steps = std::span{eight_directions}.first(moves == Moves::eight ? 8 : 4);
    Regions regions{{open.width(), open.height(), Regions::none}, {}};
    open.bounds().for_each([&](Point p) {
        if (open[p] && regions.labels[p] == Regions::none) {
            regions.sizes.push_back(flood_region(open, steps, p, regions.count(), regions.labels));
        }
    });
    return regions;
}

void keep_largest_region(BitGrid& open, Moves moves) {
    const Regions regions = find_regions(open, moves);
    const int largest = regions.largest();
    open.bounds().for_each([&](Point p) {
        if (regions.labels[p] != largest) {
            open.set(p, false);
        }
    });
}

// All regions grow into the rock at once. Where two that are still apart meet, both dig back the way they
// came.
std::vector<Point> join_regions(BitGrid& open, const BitGrid& diggable) {
    Regions regions = find_regions(open);
    Grid<int>& owners = regions.labels;
    Grid<Point> came_from{open.width(), open.height()};
    std::vector<Point> queue;
    open.bounds().for_each([&](Point p) {
        if (open[p]) {
            queue.push_back(p);
        }
    });

    std::vector<Point> dug;
    const auto dig_back = [&](Point cell) {
        for (; !open[cell]; cell = came_from[cell]) {
            open.set(cell, true);
            dug.push_back(cell);
        }
    };
    detail::Groups joined{regions.sizes.size()};
    int apart = regions.count();
    for (std::size_t next = 0; next < queue.size() && apart > 1; ++next) {
        const Point cell = queue[next];
        for (const Point step : four_directions) {
            const Point beside = cell + step;
            if (!open.contains(beside)) {
                continue;
            }
            if (owners[beside] == Regions::none) {
                if (diggable[beside]) {
                    owners[beside] = owners[cell];
                    came_from[beside] = cell;
                    queue.push_back(beside);
                }
            } else if (joined.join(static_cast<std::size_t>(owners[cell]),
                                   static_cast<std::size_t>(owners[beside]))) {
                dig_back(cell);
                dig_back(beside);
                --apart;
            }
        }
    }
    return dug;
}

std::vector<Point> join_regions(BitGrid& open) {
    BitGrid inside{open.width(), open.height()};
    Rect{1, 1, open.width() - 2, open.height() - 2}.for_each([&](Point p) { inside.set(p, true); });
    return join_regions(open, inside);
}

}  // namespace wickdelve
