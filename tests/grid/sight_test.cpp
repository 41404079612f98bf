#include <wickdelve/grid/sight.hpp>

#include "grid/plain.hpp"
#include "grid/samples.hpp"

using namespace wickdelve;
using namespace wickdelve::samples;

namespace {

/// Unseen cells are blank.
Picture seen_from(Point origin, const Picture& map, int radius = unlimited) {
    const BitGrid transparent = drawn(map);
    Sight sight;
    sight.compute(transparent, origin, radius);
    return picture_of(transparent.bounds(), [&](Point p) { return sight.sees(p) ? map[p.y][p.x] : ' '; });
}

void require_plain_sight(Sight& sight, const BitGrid& map, Point origin, int radius) {
    CAPTURE(map.width(), map.height(), origin.x, origin.y, radius);
    sight.compute(map, origin, radius);
    const BitGrid expected = plain::sight(map, origin, radius);
    std::vector<Point> expected_cells;
    int wrong = 0;
    Rect{-2, -2, map.width() + 4, map.height() + 4}.for_each([&](Point p) {
        wrong += sight.sees(p) == expected[p] ? 0 : 1;
        if (expected[p]) {
            expected_cells.push_back(p);
        }
    });
    std::vector<Point> listed;
    sight.for_each([&](Point p) { listed.push_back(p); });
    REQUIRE(wrong == 0);
    REQUIRE((listed == expected_cells));
}

}  // namespace

TEST_CASE("a whole room is seen from inside it, and nothing beyond its walls") {
    // clang-format off
    CHECK(seen_from({1, 1}, {"######..",
                             "#@...#..",
                             "#....#..",
                             "######.."}) == Picture{"######  ",
                                                     "#@...#  ",
                                                     "#....#  ",
                                                     "######  "});
    // clang-format on
}

TEST_CASE("a pillar's shadow widens") {
    // clang-format off
    CHECK(seen_from({0, 2}, {"..........",
                             "..........",
                             "@.#.......",
                             "..........",
                             ".........."}) == Picture{"......... ",
                                                       ".....     ",
                                                       "@.#       ",
                                                       ".....     ",
                                                       "......... "});
    // clang-format on
}

TEST_CASE("a radius makes a disc") {
    CHECK(seen_from({2, 2}, Picture(5, "....."), 2) == Picture{" ... ", ".....", ".....", ".....", " ... "});
    CHECK(seen_from({1, 0}, {"..."}, 0) == Picture{" . "});
}

TEST_CASE("a new sight sees nothing") {
    const Sight sight;
    CHECK_FALSE(sight.sees({0, 0}));
    sight.for_each([](Point) { FAIL("a cell was listed"); });
}

TEST_CASE("one reused sight agrees with the plain version on any map, origin and radius") {
    Sight sight;
    for_seeds(150, [&](Random& random) {
        const BitGrid map = random_map(random);
        for (const int radius : {random.between(-1, 12), random.between(13, 140), unlimited}) {
            require_plain_sight(sight, map, random_cell(map.bounds(), random), radius);
        }
    });
}

TEST_CASE("sight stays exact where sectors are wider than a word and slopes are fine") {
    Sight sight;
    for_seeds(4, [&](Random& random) {
        BitGrid map{random.between(280, 400), random.between(140, 300), true};
        for (int pillars = random.between(0, 300); pillars > 0; --pillars) {
            map.set(random_cell(map.bounds(), random), false);
        }
        require_plain_sight(sight, map, {random.below(10), random.below(map.height())}, unlimited);
        require_plain_sight(sight, map, map.bounds().centre(), random.between(100, 200));
    });
}

TEST_CASE("whoever is seen can see back") {
    for_seeds(25, [](Random& random) {
        const BitGrid map = random_map(random);
        const int radius = random.chance(50) ? unlimited : random.between(1, 40);
        Grid<Sight> sights{map.width(), map.height()};
        const Rect corner{0, 0, std::min(map.width(), 70), std::min(map.height(), 12)};
        corner.for_each([&](Point p) { sights[p].compute(map, p, radius); });
        int one_way = 0;
        corner.for_each([&](Point from) {
            sights[from].for_each([&](Point to) {
                one_way += corner.contains(to) && map[from] && map[to] && !sights[to].sees(from) ? 1 : 0;
            });
        });
        REQUIRE(one_way == 0);
    });
}
