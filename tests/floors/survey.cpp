#include "floors/survey.hpp"

#include <cstdlib>
#include <set>
#include <utility>

namespace wickdelve {

int seeds_to_try() {
    const char* wanted = std::getenv("WICKDELVE_SEEDS");  // NOLINT(concurrency-mt-unsafe): one thread
    return wanted != nullptr ? std::stoi(wanted) : 10;
}

const std::vector<Sample>& core_samples() {
    static const std::vector<Sample> samples = [] {
        std::vector<Sample> all;
        for (std::uint64_t seed = 1; std::cmp_less_equal(seed, seeds_to_try()); ++seed) {
            for (int depth = 1; depth <= core_pack()->last_depth(); ++depth) {
                all.push_back({seed, depth, build_floor(*core_pack(), seed, depth)});
            }
        }
        return all;
    }();
    return samples;
}

BitGrid safe_cells(const Pack& pack, const Map& map) {
    return tiles_where(map, [&](Tile tile) { return is_safe(pack, tile); });
}

DistanceField steps_from(const BitGrid& open, Point from, Moves moves) {
    DistanceField steps;
    steps.compute(open, std::array{from}, unlimited, moves);
    return steps;
}

void check_floor_is_sound(const Pack& pack, const BuiltFloor& floor) {
    const Map& map = floor.map;
    const BitGrid safe = safe_cells(pack, map);
    CHECK(find_regions(safe, Moves::four).count() == 1);
    CHECK(safe[map.start]);
    const Point exit = floor.exit.value_or(map.start);
    CHECK(exit != map.start);
    CHECK(safe[exit]);
    CHECK(std::ranges::all_of(map.items, [&](const Map::PlacedItem& item) { return safe[item.at]; }));

    std::set<Point> taken{map.start};
    CHECK(std::ranges::all_of(map.monsters, [&](const Map::PlacedMonster& monster) {
        return is_passable(pack, map.tiles[monster.at]) && taken.insert(monster.at).second;
    }));

    const Rect inside{1, 1, map.tiles.width() - 2, map.tiles.height() - 2};
    int holes = 0;
    map.tiles.bounds().for_each(
        [&](Point at) { holes += !inside.contains(at) && is_passable(pack, map.tiles[at]) ? 1 : 0; });
    CHECK(holes == 0);
}

}  // namespace wickdelve
