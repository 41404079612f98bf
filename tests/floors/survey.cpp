#include "floors/survey.hpp"

#include <cstdlib>
#include <set>
#include <utility>

#include "rules/floors/route.hpp"

namespace wickdelve {

int seeds_to_try() {
    const char* wanted = std::getenv("WICKDELVE_SEEDS");  // NOLINT(concurrency-mt-unsafe): one thread
    return wanted != nullptr ? std::stoi(wanted) : 6;
}

Sample::Sample(std::uint64_t run_seed, Route way)
    : seed{run_seed}, route{std::move(way)}, floor{build_floor(*core_pack(), seed, leg().depth, route)} {}

std::vector<Sample> both_ways_down(std::uint64_t seed) {
    std::vector<Sample> samples;
    for (const StairKind kind : {StairKind::lit, StairKind::dark}) {
        for (int depth = 1; depth <= core_pack()->last_depth(); ++depth) {
            samples.emplace_back(seed, route_by(*core_pack(), seed, depth, kind));
        }
    }
    return samples;
}

const std::vector<Sample>& core_samples() {
    static const std::vector<Sample> samples = [] {
        std::vector<Sample> all;
        for (std::uint64_t seed = 1; std::cmp_less_equal(seed, seeds_to_try()); ++seed) {
            std::ranges::move(both_ways_down(seed), std::back_inserter(all));
        }
        return all;
    }();
    return samples;
}

const std::vector<Sample>& prospect_samples() {
    static const std::vector<Sample> samples = [] {
        const Pack& pack = *core_pack();
        std::vector<Sample> all;
        for (const Prospect& prospect : pack.prospects.entries) {
            for (const Region& region : pack.atlas->regions.entries) {
                std::vector<int> depths;
                for (const FloorHeading& floor : pack.floors) {
                    if (floor.region_id == region.id && covers(prospect, floor)) {
                        depths.push_back(floor.depth);
                    }
                }
                if (!depths.empty()) {
                    const std::uint64_t seed = all.size() + static_cast<std::size_t>(seeds_to_try());
                    Route route =
                        route_by(pack, seed, depths[seed % depths.size()], StairKind::none, region.id);
                    route.back().prospect = prospect.id;
                    all.emplace_back(seed, std::move(route));
                }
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
    CHECK(floor.exit.has_value());
    for (const Point exit : floor.exits()) {
        CHECK(exit != map.start);
        CHECK(safe[exit]);
    }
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
