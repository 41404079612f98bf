#include <wickdelve/grid/regions.hpp>

#include "grid/plain.hpp"
#include "grid/samples.hpp"

using namespace wickdelve;
using namespace wickdelve::samples;

namespace {

void require_enclosed_and_connected(const BitGrid& open) {
    const Rect inside{1, 1, open.width() - 2, open.height() - 2};
    int on_border = 0;
    open.bounds().for_each([&](Point p) { on_border += open[p] && !inside.contains(p) ? 1 : 0; });
    REQUIRE(on_border == 0);
    REQUIRE(find_regions(open).count() == (inside.width > 0 && inside.height > 0 ? 1 : 0));
}

/// How many separate masses of rock there are. Each after the first is inside a loop.
int rock_masses(const BitGrid& open) {
    BitGrid rock{open.width(), open.height()};
    open.bounds().for_each([&](Point p) { rock.set(p, !open[p]); });
    return find_regions(rock, Moves::eight).count();
}

}  // namespace

TEST_CASE("regions that touch at a corner are one only if corners may be cut") {
    BitGrid open = drawn({".#..", "#..#"});
    CHECK(find_regions(open).sizes == std::vector{1, 4});
    CHECK(find_regions(open, Moves::eight_no_corners).count() == 2);
    CHECK(find_regions(open, Moves::eight).sizes == std::vector{5});
    keep_largest_region(open);
    CHECK(open == drawn({"##..", "#..#"}));
}

TEST_CASE("a region is exactly the cells that can be walked to") {
    for_seeds(60, [](Random& random) {
        const BitGrid open = random_map(random);
        const Moves moves = random.pick(every_kind_of_move);
        const Point from = random_cell(open.bounds(), random);
        const Regions regions = find_regions(open, moves);
        const Grid<int> steps = plain::field(plain::unit_costs(open), {&from, 1}, unlimited, moves);
        int wrong = 0;
        open.bounds().for_each([&](Point p) {
            const bool reached = steps[p] != DistanceField::unreached;
            wrong += open[from] && reached != (regions.labels[p] == regions.labels[from]) ? 1 : 0;
        });
        REQUIRE(wrong == 0);
    });
}

TEST_CASE("joining takes the short way, and digs only where it may") {
    const BitGrid apart = drawn({".####.", "..##..", ".####."});
    BitGrid open = apart;
    CHECK(join_regions(open).size() == 2);
    CHECK(open == drawn({".####.", "......", ".####."}));

    open = apart;
    join_regions(open, drawn({"......", "######", "######"}));
    CHECK(open == drawn({"......", "..##..", ".####."}));

    open = apart;
    CHECK(join_regions(open, drawn({"..#...", "..#...", "..#..."})).empty());
    CHECK(open == apart);
}

TEST_CASE("joining makes any map one region, and lists what it dug") {
    for_seeds(100, [](Random& random) {
        BitGrid open = random_map(random);
        const int before = open.count();
        const std::vector<Point> dug = join_regions(open, BitGrid{open.width(), open.height(), true});
        REQUIRE(find_regions(open).count() == std::min(before, 1));
        REQUIRE(open.count() == before + std::ssize(dug));
    });
}

TEST_CASE("dungeons and caves are enclosed and connected, whatever their size and options") {
    for_seeds(400, [](Random& random) {
        const int width = random.between(0, 70);
        const int height = random.between(0, 40);
        const auto any = [&](int highest) { return random.between(-1, highest); };
        require_enclosed_and_connected(
            bsp_dungeon(width, height, random, {any(9), any(9), any(30), any(30), any(101)}).open);
        require_enclosed_and_connected(cellular_cave(width, height, random, {any(101), any(6), any(50)}));
    });
}

TEST_CASE("a dungeon's rooms stand apart, and its doors have jambs") {
    for_seeds(100, [](Random& random) {
        const Dungeon dungeon = bsp_dungeon(80, 45, random);
        require_enclosed_and_connected(dungeon.open);
        Grid<int> claims{80, 45};
        for (const Rect room : dungeon.rooms) {
            REQUIRE((room.width >= 5 && room.width <= 14 && room.height >= 4 && room.height <= 9));
            Rect{room.x - 1, room.y - 1, room.width + 2, room.height + 2}.for_each(
                [&](Point p) { ++claims[p]; });
        }
        REQUIRE(std::ranges::max(claims.cells()) == 1);
        REQUIRE(dungeon.doors.size() >= dungeon.rooms.size());
        for (const Point door : dungeon.doors) {
            const auto open = [&](Point step) { return dungeon.open[door + step]; };
            REQUIRE((open({}) && open(north) == open(south) && open(east) == open(west) &&
                     open(north) != open(east)));
            REQUIRE(claims[door] == 1);
        }
    });
}

TEST_CASE("a dungeon has more loops when more are asked for") {
    for_seeds(20, [](Random& random) {
        Random same = random;
        const int few = rock_masses(bsp_dungeon(80, 45, random, {.loop_percent = 0}).open);
        REQUIRE(rock_masses(bsp_dungeon(80, 45, same, {.loop_percent = 100}).open) > few + 5);
    });
}

TEST_CASE("a cave is neither solid nor hollow") {
    for_seeds(30, [](Random& random) {
        const int open_percent = cellular_cave(80, 45, random).count() * 100 / (80 * 45);
        REQUIRE((open_percent > 30 && open_percent < 75));
    });
}
