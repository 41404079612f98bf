// What every floor of the core pack promises, for every seed.
#include <wickdelve/grid/sight.hpp>

#include "floors/survey.hpp"
#include "rules/floors/endpoints.hpp"
#include "rules/floors/stock.hpp"
#include "rules/floors/vaults.hpp"

namespace wickdelve {
namespace {

template <class Check>
void on_every_floor(Check check) {
    for (const Sample& sample : core_samples()) {
        CAPTURE(sample.seed, sample.depth);
        check(*core_pack(), sample.floor, sample.depth);
    }
}

Point exit_of(const BuiltFloor& floor) {
    return floor.exit.value_or(floor.map.start);
}

auto plots_for(const BuiltFloor& floor, Purpose purpose) {
    return std::ranges::count(floor.plots, purpose, [](const Plot& plot) { return plot.vault->purpose; });
}

TEST_CASE("all safe cells connect in four directions, with the start, the stairs and the loot on them") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) { check_floor_is_sound(pack, floor); });
}

TEST_CASE("a floor has one way on, which is the goal on the last") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int depth) {
        const auto with_role = [&](Role role) {
            return tiles_where(floor.map, [&](Tile tile) { return role_of(pack, tile) == role; });
        };
        const bool is_last = depth == pack.last_depth();
        CHECK(with_role(is_last ? Role::goal : Role::exit)[exit_of(floor)]);
        CHECK(with_role(Role::goal).count() + with_role(Role::exit).count() == 1);
    });
}

TEST_CASE("the player starts in the centre of the room furthest from the stairs") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) {
        const DistanceField steps = steps_from(safe_cells(pack, floor.map), exit_of(floor));
        CHECK(std::ranges::contains(floor.rooms, floor.map.start, &Room::centre));
        CHECK(std::ranges::none_of(floor.rooms, [&](const Room& room) {
            return steps.at(room.centre) > steps.at(floor.map.start);
        }));
    });
}

TEST_CASE("no monster begins near the player or in line, and no gas is at the lantern") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) {
        const Map& map = floor.map;
        Sight sight;
        sight.compute(tiles_where(map, [&](Tile tile) { return is_transparent(pack, tile); }), map.start,
                      pack.laws.sight_limit);
        CHECK(map.monsters.size() >= 4);
        CHECK(std::ranges::none_of(map.monsters, [&](const Map::PlacedMonster& monster) {
            return sight.sees(monster.at) ||
                   within_radius(map.start, monster.at, pack.atlas->descent.calm_radius);
        }));
        CHECK(std::ranges::none_of(eight_directions,
                                   [&](Point step) { return bool{map.tiles[map.start + step].air}; }));
    });
}

TEST_CASE("a floor has one brazier, off the direct way") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) {
        const Map& map = floor.map;
        const BitGrid braziers =
            tiles_where(map, [&](Tile tile) { return role_of(pack, tile) == Role::brazier; });
        const Point brazier = floor.brazier.value_or(map.start);
        CHECK(braziers.count() == 1);
        REQUIRE(braziers[brazier]);
        const BitGrid safe = safe_cells(pack, map);
        const DistanceField steps = steps_from(safe, brazier);
        CHECK(steps.at(map.start) + steps.at(exit_of(floor)) >=
              steps_from(safe, map.start).at(exit_of(floor)) + floors::least_brazier_detour);
    });
}

TEST_CASE("the stairs can be reached with every bridge burnt, all ice melted and no risk taken") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) {
        const TagId bridge = pack.tags.find("bridge");
        BitGrid open = tiles_where(floor.map, [&](Tile tile) {
            return is_safe(pack, tile) && is_safe(pack, {tile.ground}) && !has_tag(pack, tile, bridge);
        });
        for (const Plot& plot : floor.plots) {
            plot.area().for_each([&](Point at) {
                if (plot.vault->purpose == Purpose::risk && plot.symbol_at(at).part != Part::outside) {
                    open.set(at, false);
                }
            });
        }
        CHECK(steps_from(open, floor.map.start, Moves::four).at(exit_of(floor)) != DistanceField::unreached);
    });
}

TEST_CASE("a floor has a loop: something large that can be walked around") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) {
        const Regions solids = find_regions(
            tiles_where(floor.map, [&](Tile tile) { return !is_safe(pack, tile); }), Moves::eight);
        // The first is the rock around the floor.
        CHECK(std::any_of(solids.sizes.begin() + 1, solids.sizes.end(), [](int size) { return size >= 20; }));
    });
}

TEST_CASE("no one cell outside the arena cuts the start off from the brazier or from the stairs") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) {
        BitGrid open = safe_cells(pack, floor.map);
        const DistanceField steps = steps_from(open, floor.map.start);
        for (const Point end : {exit_of(floor), floor.brazier.value_or(floor.map.start)}) {
            for (auto at = steps.step_down(end); at && *at != floor.map.start; at = steps.step_down(*at)) {
                open.set(*at, std::ranges::any_of(floor.plots, [&](const Plot& plot) {
                    return plot.vault->purpose == Purpose::arena && plot.area().contains(*at);
                }));
                CHECK(steps_from(open, floor.map.start).at(end) != DistanceField::unreached);
                open.set(*at, true);
            }
        }
    });
}

TEST_CASE("on every floor, a monster begins on something that a spark will light") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int) {
        CHECK(std::ranges::any_of(floor.map.monsters, [&](const Map::PlacedMonster& monster) {
            return reacts_to(pack, floor.map.tiles[monster.at], pack.elements.find("spark"));
        }));
    });
}

TEST_CASE("a floor has a landmark and a risk, and every third an arena with its guardian") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int depth) {
        const int arenas = depth % 3 == 0 ? 1 : 0;
        CHECK(plots_for(floor, Purpose::landmark) == 1);
        CHECK(plots_for(floor, Purpose::risk) >= 1);
        CHECK(plots_for(floor, Purpose::arena) == arenas);
        CHECK(std::ranges::count_if(floor.map.monsters, [&](const Map::PlacedMonster& monster) {
                  return pack[monster.kind].is_guardian;
              }) == arenas);
    });
}

TEST_CASE("vaults lie as they were drawn") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int depth) {
        const Materials& materials = pack.atlas->floors.at(static_cast<std::size_t>(depth)).materials;
        for (const Plot& plot : floor.plots) {
            CAPTURE(plot.vault->id);
            const auto is_spoilt = [&](Point at) {
                const Symbol& symbol = plot.symbol_at(at);
                return symbol.part != Part::outside &&
                       floor.map.tiles[at] != floors::tile_for(pack, materials, symbol);
            };
            CHECK(floors::cells_where(plot.area(), is_spoilt).empty());
        }
    });
}

TEST_CASE("a floor holds its budget of oil, to the nearest flask") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, int depth) {
        int oil = 0;
        for (const Map::PlacedItem& item : floor.map.items) {
            oil += pack[item.kind].oil;
        }
        const int budget = floors::oil_budget(*pack.atlas, depth, safe_cells(pack, floor.map).count());
        CHECK(2 * std::abs(oil - budget) <= pack[pack.items.find("oil")].oil);
    });
}

TEST_CASE("what lives in water begins in it") {
    int swimmers = 0;
    on_every_floor([&](const Pack& pack, const BuiltFloor& floor, int) {
        for (const Map::PlacedMonster& monster : floor.map.monsters) {
            if (std::ranges::contains(pack[monster.kind].traits.flags, Flag::aquatic)) {
                CHECK(footing_of(pack, floor.map.tiles[monster.at]) == Footing::deep);
                ++swimmers;
            }
        }
    });
    CHECK(swimmers > 0);
}

}  // namespace
}  // namespace wickdelve
