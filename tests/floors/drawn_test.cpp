// Tallow, and the dungeon for roaming.
#include "floors/survey.hpp"
#include "rules/floors/generate.hpp"
#include "rules/game.hpp"

namespace wickdelve {
namespace {

TEST_CASE("Tallow is wider than the screen, and a short walk by way of the dark and a brazier") {
    const Pack& pack = *core_pack();
    REQUIRE(pack.has_prologue);
    const BuiltFloor tallow = build_floor(pack, 1, 0);
    const Map& map = tallow.map;
    const Point exit = tallow.exit.value_or(north_west);
    CHECK(map.tiles.width() > 64);

    const BitGrid safe = safe_cells(pack, map);
    const DistanceField steps = steps_from(safe, tallow.brazier.value_or(north_west), Moves::four);
    REQUIRE(steps.at(map.start) != DistanceField::unreached);
    REQUIRE(steps.at(exit) != DistanceField::unreached);
    CHECK(steps.at(map.start) + steps.at(exit) <= 80);

    const BitGrid daylit = tiles_where(
        map, [&](Tile tile) { return is_passable(pack, tile) && pack[tile.ground].sky.has_value(); });
    const DistanceField in_daylight = steps_from(daylit, map.start);
    CHECK(in_daylight.at(map.start + east * 5) != DistanceField::unreached);
    CHECK(in_daylight.at(tallow.brazier.value_or(map.start) + west) == DistanceField::unreached);
    CHECK(std::ranges::all_of(map.items, [&](const Map::PlacedItem& item) {
        return steps.at(item.at) != DistanceField::unreached;
    }));
}

TEST_CASE("Tallow has a stair into each of the first regions") {
    const Game game = Game::begin(core_pack(), {.seed = 1, .with_prologue = true});
    const std::vector<Stair>& stairs = game.world().floor.stairs;
    REQUIRE(stairs.size() == 2);
    CHECK(stairs[0].to.region != stairs[1].to.region);
}

TEST_CASE("the dungeon for roaming fits the window, shows whole and is empty") {
    const Pack& pack = *core_pack();
    for (std::uint64_t seed = 1; std::cmp_less_equal(seed, seeds_to_try()); ++seed) {
        CAPTURE(seed);
        const Map map = generate_roam_dungeon(pack, seed);
        const BitGrid safe = safe_cells(pack, map);
        CHECK(map.tiles.bounds() == Rect{0, 0, 64, 33});
        CHECK(map.lighting == Lighting::whole);
        CHECK(map.monsters.empty());
        CHECK(safe[map.start]);
        CHECK(find_regions(safe, Moves::four).count() == 1);
        CHECK(tiles_where(map, [&](Tile tile) { return role_of(pack, tile) == Role::door; }).count() > 0);
    }
}

}  // namespace
}  // namespace wickdelve
