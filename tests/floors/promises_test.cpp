// What every floor of the core pack promises, for every seed.
#include <wickdelve/grid/sight.hpp>

#include <set>
#include <utility>

#include "floors/survey.hpp"
#include "rules/floors/endpoints.hpp"
#include "rules/floors/stock.hpp"
#include "rules/floors/vaults.hpp"

namespace wickdelve {
namespace {

template <class Check>
void on_every_floor(Check check) {
    for (const std::vector<Sample>* samples : {&core_samples(), &prospect_samples()}) {
        for (const Sample& sample : *samples) {
            const Leg& leg = sample.leg();
            CAPTURE(sample.seed, leg.depth, leg.region, leg.prospect, leg.stair);
            check(*core_pack(), sample.floor, leg);
        }
    }
}

template <class Check>
void for_every_stair(Check check) {
    on_every_floor([&](const Pack& pack, const BuiltFloor& floor, const Leg&) {
        for (const Point exit : floor.exits()) {
            check(pack, floor, exit);
        }
    });
}

auto plots_for(const BuiltFloor& floor, Purpose purpose) {
    return std::ranges::count(floor.plots, purpose, [](const Plot& plot) { return plot.vault->purpose; });
}

TEST_CASE("all safe cells connect in four directions, with the start, the stairs and the loot on them") {
    on_every_floor(
        [](const Pack& pack, const BuiltFloor& floor, const Leg&) { check_floor_is_sound(pack, floor); });
}

TEST_CASE("the samples go through every region, by both stairs") {
    std::set<std::pair<std::string, StairKind>> ways;
    for (const Sample& sample : core_samples()) {
        if (sample.leg().depth > 1) {
            ways.emplace(sample.leg().region, sample.leg().stair);
        }
    }
    CHECK(ways.size() == 2 * core_pack()->atlas->regions.entries.size());
}

TEST_CASE("a floor has a lit stair and a dark one side by side, or on the last the goal") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg& leg) {
        const BitGrid ways_out = tiles_where(floor.map, [&](Tile tile) { return is_way_out(pack, tile); });
        const std::vector<Point> exits = floor.exits();
        REQUIRE(exits.size() == (leg.depth == pack.last_depth() ? 1 : 2));
        CHECK(std::cmp_equal(ways_out.count(), exits.size()));
        if (exits.size() == 1) {
            CHECK(role_of(pack, floor.map.tiles[exits[0]]) == Role::goal);
        } else {
            CHECK(floor.map.tiles[exits[0]].ground == pack.atlas->descent.stairs.lit);
            CHECK(floor.map.tiles[exits[1]].ground == pack.atlas->descent.stairs.dark);
            CHECK(steps_from(safe_cells(pack, floor.map), exits[0]).at(exits[1]) <= 2);
        }
    });
}

TEST_CASE("what a stair has promised is there, and is on no other floor") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg& leg) {
        const Site site = site_of(pack, leg);
        const Map& map = floor.map;
        for (const Encounter& encounter : pack.atlas->encounters.entries) {
            const MonsterId leader = encounter.members.front().monster;
            const bool is_here = std::ranges::contains(map.monsters, leader, &Map::PlacedMonster::kind);
            CAPTURE(encounter.id);
            CHECK((is_here || !site.promises(encounter)));
            CHECK((!is_here || encounter.prospect.empty() || !pack[leader].is_named ||
                   site.promises(encounter)));
        }
        for (const Feature& feature : pack.atlas->features.entries) {
            CAPTURE(feature.id);
            CHECK((!site.promises(feature) || std::ranges::any_of(map.tiles.cells(), [&](Tile tile) {
                return tile[pack[feature.terrain.front()].layer] == feature.terrain.front();
            })));
        }
        const auto is_promised = [&](const Vault& vault) { return site.promises(vault); };
        CHECK(std::ranges::count_if(floor.plots, [](const Plot& plot) {
                  return !plot.vault->prospect.empty();
              }) == (std::ranges::any_of(pack.atlas->vaults.entries, is_promised) ? 1 : 0));
        if (site.prospect != nullptr) {
            CHECK(plots_for(floor, Purpose::risk) > site.prospect->vaults);
            CHECK(std::ranges::all_of(map.monsters, [&](const Map::PlacedMonster& monster) {
                return !site.prospect->mind || pack[monster.kind].is_guardian ||
                       monster.mind == site.prospect->mind;
            }));
        }
    });
}

TEST_CASE("the player starts in the centre of the room furthest from the stairs") {
    for_every_stair([](const Pack& pack, const BuiltFloor& floor, Point exit) {
        const DistanceField steps = steps_from(safe_cells(pack, floor.map), exit);
        CHECK(std::ranges::contains(floor.rooms, floor.map.start, &Room::centre));
        CHECK(std::ranges::none_of(floor.rooms, [&](const Room& room) {
            return steps.at(room.centre) > steps.at(floor.map.start);
        }));
    });
}

TEST_CASE("no monster begins near the player or in line, and no gas is at the lantern") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg&) {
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
    for_every_stair([](const Pack& pack, const BuiltFloor& floor, Point exit) {
        const Map& map = floor.map;
        const BitGrid braziers =
            tiles_where(map, [&](Tile tile) { return role_of(pack, tile) == Role::brazier; });
        const Point brazier = floor.brazier.value_or(map.start);
        CHECK(braziers.count() == 1);
        REQUIRE(braziers[brazier]);
        const BitGrid safe = safe_cells(pack, map);
        const DistanceField steps = steps_from(safe, brazier);
        CHECK(steps.at(map.start) + steps.at(exit) >=
              steps_from(safe, map.start).at(exit) + floors::least_brazier_detour);
    });
}

TEST_CASE("the stairs can be reached with every bridge burnt, all ice melted and no risk taken") {
    for_every_stair([](const Pack& pack, const BuiltFloor& floor, Point exit) {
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
        CHECK(steps_from(open, floor.map.start, Moves::four).at(exit) != DistanceField::unreached);
    });
}

TEST_CASE("a floor has a loop: something large that can be walked around") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg&) {
        const Regions solids = find_regions(
            tiles_where(floor.map, [&](Tile tile) { return !is_safe(pack, tile); }), Moves::eight);
        // The first is the rock around the floor.
        CHECK(std::any_of(solids.sizes.begin() + 1, solids.sizes.end(), [](int size) { return size >= 20; }));
    });
}

TEST_CASE("no one cell outside the arena cuts the start off from the brazier or from the stairs") {
    for_every_stair([](const Pack& pack, const BuiltFloor& floor, Point exit) {
        BitGrid open = safe_cells(pack, floor.map);
        const DistanceField steps = steps_from(open, floor.map.start);
        for (const Point end : {exit, floor.brazier.value_or(floor.map.start)}) {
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
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg&) {
        CHECK(std::ranges::any_of(floor.map.monsters, [&](const Map::PlacedMonster& monster) {
            return reacts_to(pack, floor.map.tiles[monster.at], pack.elements.find("spark"));
        }));
    });
}

TEST_CASE("a floor has a landmark and a risk, and every third an arena with its guardian awake", "[census]") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg& leg) {
        const int arenas = leg.depth % 3 == 0 ? 1 : 0;
        CHECK(std::ranges::count_if(floor.plots, [](const Plot& plot) {
                  return plot.vault->purpose == Purpose::landmark && plot.vault->prospect.empty();
              }) == 1);
        CHECK(plots_for(floor, Purpose::risk) >= 1);
        CHECK(plots_for(floor, Purpose::arena) == arenas);
        CHECK(std::ranges::count_if(floor.map.monsters, [&](const Map::PlacedMonster& monster) {
                  return pack[monster.kind].is_guardian;
              }) == arenas);
        CHECK(std::ranges::none_of(floor.map.monsters, [&](const Map::PlacedMonster& monster) {
            return pack[monster.kind].is_guardian && monster.mind == Mind::asleep;
        }));
    });
}

TEST_CASE("vaults lie as they were drawn") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg& leg) {
        const Materials& materials = recipe_of(pack, pack.floor_of(leg)).materials;
        for (const Plot& plot : floor.plots) {
            CAPTURE(plot.vault->id);
            const auto is_spoilt = [&](Point at) {
                const Symbol& symbol = plot.symbol_at(at);
                return symbol.part != Part::outside && !std::ranges::contains(floor.exits(), at) &&
                       floor.map.tiles[at] != floors::tile_for(pack, materials, symbol);
            };
            CHECK(floors::cells_where(plot.area(), is_spoilt).empty());
        }
    });
}

TEST_CASE("a floor holds its budget of oil, to the nearest flask") {
    on_every_floor([](const Pack& pack, const BuiltFloor& floor, const Leg& leg) {
        int oil = 0;
        for (const Map::PlacedItem& item : floor.map.items) {
            oil += pack[item.kind].oil;
        }
        const int budget = floors::oil_budget(pack, site_of(pack, leg), safe_cells(pack, floor.map).count());
        CHECK(2 * std::abs(oil - budget) <= pack[pack.items.find("oil")].oil);
    });
}

TEST_CASE("what lives in water begins in it") {
    int swimmers = 0;
    on_every_floor([&](const Pack& pack, const BuiltFloor& floor, const Leg&) {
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
