#include <wickdelve/grid/regions.hpp>
#include <wickdelve/grid/shapes.hpp>

#include <utility>

namespace wickdelve {
namespace {

/// 1 where open. Bytes add up faster than bits do.
using CaveCells = Grid<std::uint8_t>;

void follow_majority(const CaveCells& before, CaveCells& after, Rect inside) {
    constexpr int majority = 5;
    inside.for_each([&](Point p) {
        const auto three = [&](Point middle) {
            return *(&before[middle] - 1) + before[middle] + *(&before[middle] + 1);
        };
        after[p] = three(p + north) + three(p) + three(p + south) >= majority ? 1 : 0;
    });
}

void fill_pockets(BitGrid& open, int min_pocket) {
    const Regions regions = find_regions(open);
    const int largest = regions.largest();
    open.bounds().for_each([&](Point p) {
        const int region = regions.labels[p];
        if (open[p] && region != largest && regions.sizes[static_cast<std::size_t>(region)] < min_pocket) {
            open.set(p, false);
        }
    });
}

}  // namespace

BitGrid cellular_cave(int width, int height, Random& random, const CaveOptions& options) {
    BitGrid open{width, height};
    if (width < 3 || height < 3) {
        return open;
    }
    const Rect inside{1, 1, width - 2, height - 2};
    CaveCells cells{width, height};
    CaveCells smoothed{width, height};
    inside.for_each([&](Point p) { cells[p] = random.chance(options.open_percent) ? 1 : 0; });
    for (int round = 0; round < options.smoothing; ++round) {
        follow_majority(cells, smoothed, inside);
        std::swap(cells, smoothed);
    }
    inside.for_each([&](Point p) { open.set(p, cells[p] != 0); });
    if (open.count() == 0) {
        open.set(inside.centre(), true);
    }
    fill_pockets(open, options.min_pocket);
    join_regions(open);
    return open;
}

}  // namespace wickdelve
