#include "grid/plain.hpp"
#include "grid/samples.hpp"

#include <cmath>
#include <fstream>

using namespace wickdelve;
using namespace wickdelve::samples;

namespace {

/// Finds paths from one cell to many on `map`, which is a BitGrid or Costs with the same cells as `costs`.
template <class Map>
void require_shortest_paths(PathFinder& finder, const Map& map, const Costs& costs, Random& random) {
    const Moves moves = random.pick(every_kind_of_move);
    const Diagonal diagonal = random.chance(50) ? Diagonal::one : Diagonal::root_two;
    const Point from = random_cell(map.bounds(), random);
    const plain::Lengths shortest = plain::distances(costs, {&from, 1}, moves, diagonal);
    for (int query = 0; query < 25; ++query) {
        const Point to = random_cell(map.bounds(), random);
        CAPTURE(moves, diagonal, from.x, from.y, to.x, to.y);
        const std::vector<Point> path = finder.find(map, from, to, moves, diagonal);
        if (shortest.contains(to) && shortest[to]) {
            REQUIRE((plain::length_of(path, costs, moves, diagonal) == shortest[to]));
            REQUIRE((path.front() == from && path.back() == to));
        } else {
            REQUIRE(path.empty());
        }
    }
}

BitGrid read_moving_ai_map(std::istream& file) {
    std::string word;
    int width = 0;
    int height = 0;
    file >> word >> word >> word >> height >> word >> width >> word;
    BitGrid open{width, height};
    open.bounds().for_each([&](Point p) {
        char glyph = 0;
        file >> glyph;
        open.set(p, glyph == '.');
    });
    return open;
}

}  // namespace

TEST_CASE("only cutting corners gets between two walls that touch") {
    const BitGrid open = drawn({".#", "#."});
    PathFinder finder;
    CHECK(finder.find(open, {0, 0}, {1, 1}).size() == 2);
    CHECK(finder.find(open, {0, 0}, {1, 1}, Moves::eight_no_corners).empty());
    CHECK(finder.find(open, {0, 0}, {1, 1}, Moves::four).empty());
    CHECK(finder.find(open, {0, 0}, {0, 0}) == std::vector<Point>{{0, 0}});
}

TEST_CASE("a path goes round a swamp only when that is cheaper") {
    Costs costs{3, 2, 1};
    PathFinder finder;
    costs[{1, 0}] = 2;
    CHECK(finder.find(costs, {0, 0}, {2, 0}, Moves::four) == std::vector<Point>{{0, 0}, {1, 0}, {2, 0}});
    costs[{1, 0}] = 4;
    CHECK(finder.find(costs, {0, 0}, {2, 0}, Moves::four) ==
          std::vector<Point>{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}});
}

TEST_CASE("a path over open ground does not zigzag, even where that would cost nothing") {
    const std::vector<Point> path = PathFinder{}.find(BitGrid{200, 9, true}, {0, 4}, {199, 4});
    CHECK(path.size() == 200);
    CHECK(std::ranges::all_of(path, [](Point p) { return p.y == 4; }));
}

TEST_CASE("one reused finder gives paths as short as Dijkstra's, for every kind of move and cost") {
    PathFinder finder;
    for_seeds(200, [&](Random& random) {
        const BitGrid open = random_map(random);
        require_shortest_paths(finder, open, plain::unit_costs(open), random);
        const Costs costs = random_costs(open, random);
        require_shortest_paths(finder, costs, costs, random);
    });
}

TEST_CASE("a path does not depend on what its finder did before") {
    PathFinder used;
    for_seeds(100, [&](Random& random) {
        const BitGrid open = random_map(random);
        const Point from = random_cell(open.bounds(), random);
        const Point to = random_cell(open.bounds(), random);
        REQUIRE((used.find(open, from, to) == PathFinder{}.find(open, from, to)));
    });
}

TEST_CASE("all 9,620 Moving AI problems give their published lengths") {
    PathFinder finder;
    int solved = 0;
    for (const std::string name : {"16room_000", "maze512-8-0", "random512-10-0"}) {
        std::ifstream map_file{"../shared/data/movingai/" + name + ".map"};
        std::ifstream problems{"../shared/data/movingai/" + name + ".map.scen"};
        if (!map_file || !problems) {
            SKIP("../shared/data/movingai is absent");
        }
        const BitGrid open = read_moving_ai_map(map_file);
        const Costs costs = plain::unit_costs(open);
        std::string word;
        std::getline(problems, word);
        Point from;
        Point to;
        for (double published = 0;
             problems >> word >> word >> word >> word >> from.x >> from.y >> to.x >> to.y >> published;) {
            CAPTURE(name, from.x, from.y, to.x, to.y, published);
            const std::vector<Point> path =
                finder.find(open, from, to, Moves::eight_no_corners, Diagonal::root_two);
            const auto length = plain::length_of(path, costs, Moves::eight_no_corners, Diagonal::root_two);
            REQUIRE((length && path.front() == from && path.back() == to));
            REQUIRE(std::abs(length->approximately() - published) < 0.01);
            ++solved;
        }
    }
    CHECK(solved == 9620);
}
