// That the descent keeps bringing new things, and that nothing in the pack is out of reach.
#include <fmt/ranges.h>

#include <set>

#include "content/field_names.hpp"
#include "floors/survey.hpp"
#include "rules/floors/route.hpp"
#include "rules/floors/vaults.hpp"
#include "rules/game.hpp"

namespace wickdelve {
namespace {

using Names = std::set<std::string>;

Names things_on(const Pack& pack, const BuiltFloor& floor) {
    Names names;
    for (const Map::PlacedMonster& monster : floor.map.monsters) {
        names.insert("monster " + pack[monster.kind].id);
    }
    for (const Map::PlacedItem& item : floor.map.items) {
        names.insert("item " + pack[item.kind].id);
    }
    for (const Plot& plot : floor.plots) {
        names.insert("vault " + plot.vault->id);
    }
    return names;
}

Names things_to_meet(const Pack& pack) {
    Names names;
    for (const Monster& monster : pack.monsters.entries) {
        names.insert("monster " + monster.id);
    }
    for (const DreadLevel& level : pack.laws.dread.levels) {
        names.erase(level.calls ? "monster " + pack[level.calls].id : "");
    }
    // A guardian's second phase is met by way of its first.
    for (const Monster& monster : pack.monsters.entries) {
        if (monster.is_guardian && monster.entrance.empty()) {
            names.erase("monster " + monster.id);
        }
    }
    for (const Item& item : pack.items.entries) {
        names.insert("item " + item.id);
    }
    for (const Vault& vault : pack.atlas->vaults.entries) {
        names.insert("vault " + vault.id);
    }
    return names;
}

TEST_CASE("every monster that dread does not call, every item and every vault turns up", "[census]") {
    const Pack& pack = *core_pack();
    Names missing = things_to_meet(pack);
    const auto tick_off = [&](const BuiltFloor& floor) {
        for (const std::string& name : things_on(pack, floor)) {
            missing.erase(name);
        }
    };
    for (const Sample& sample : core_samples()) {
        tick_off(sample.floor);
    }
    for (const Sample& sample : prospect_samples()) {
        tick_off(sample.floor);
    }
    for (int seed = seeds_to_try() + 1; seed <= 200 && !missing.empty(); ++seed) {
        for (const Sample& sample : both_ways_down(static_cast<std::uint64_t>(seed))) {
            tick_off(sample.floor);
        }
    }
    INFO(fmt::format("{}", fmt::join(missing, ", ")));
    CHECK(missing.empty());
}

TEST_CASE("each floor has a monster that the floor before did not") {
    const std::vector<Sample>& samples = core_samples();
    for (std::size_t index = 1; index < samples.size(); ++index) {
        CAPTURE(samples[index].seed, samples[index].leg().depth);
        CHECK(std::ranges::any_of(samples[index].floor.map.monsters, [&](const Map::PlacedMonster& monster) {
            return !std::ranges::contains(samples[index - 1].floor.map.monsters, monster.kind,
                                          &Map::PlacedMonster::kind);
        }));
    }
}

TEST_CASE("one run leaves much for the next") {
    const Pack& pack = *core_pack();
    std::vector<Names> runs;
    for (const Sample& sample : core_samples()) {
        (sample.leg().depth == 1 ? runs.emplace_back() : runs.back()).merge(things_on(pack, sample.floor));
    }
    for (const Names& names : runs) {
        CHECK(names.size() * 100 < things_to_meet(pack).size() * 75);
    }
}

TEST_CASE("across five first floors in a row, no vault or arrival line comes up more than twice") {
    const Pack& pack = *core_pack();
    for (const FloorHeading& first : std::ranges::equal_range(pack.floors, 1, {}, &FloorHeading::depth)) {
        // The worst case is a player who keeps to one region, and then one who lets the seed choose.
        for (const Route& route : {Route{{1, first.region_id}}, Route{}}) {
            for (std::uint64_t from = 1; from <= 100; ++from) {
                std::map<std::string, int> counts;
                for (std::uint64_t seed = from; seed < from + 5; ++seed) {
                    ++counts[arrival_line(pack, seed, pack.floor_of(leg_to(pack, seed, route, 1)))];
                    for (const Vault* vault : floors::choose_vaults(pack, seed, route, 1)) {
                        ++counts[vault->id];
                    }
                }
                const auto& [commonest, times] =
                    *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
                CAPTURE(first.region_id, from, commonest);
                CHECK(times <= 2);
            }
        }
    }
}

TEST_CASE("no boon is in as many as half of a calling's first offers") {
    constexpr int runs = 60;
    const auto pack = core_pack();
    const Map yard{.tiles = {1, 1, Tile{pack->terrain.find("brazier")}}};
    for (const CallingId calling : pack->callings.ids()) {
        std::map<std::string, int> counts;
        for (std::uint64_t seed = 1; seed <= runs; ++seed) {
            Game game = Game::begin_on(pack, {.seed = seed, .calling = calling}, yard, 1);
            REQUIRE(game.act(command::LightBrazier{}));
            for (const BoonId boon : game.view().offer.value_or(Offer{}).boons) {
                ++counts[(*pack)[boon].id];
            }
        }
        REQUIRE_FALSE(counts.empty());
        for (const auto& [boon, times] : counts) {
            CAPTURE((*pack)[calling].id, boon);
            CHECK(2 * times < runs);
        }
    }
}

TEST_CASE("the descent uses every generator, and no two regions share a wall or a floor") {
    const Atlas& atlas = *core_pack()->atlas;
    std::set<Generator> generators;
    for (const Recipe& recipe : atlas.floors) {
        for (const Layout& layout : recipe.layouts) {
            generators.insert(layout.generator);
        }
    }
    CHECK(generators.size() == names_of<Generator>().size());

    std::set<TerrainId> materials;
    for (const Region& region : atlas.regions.entries) {
        materials.insert({region.materials.wall, region.materials.floor});
    }
    CHECK(materials.size() == 2 * atlas.regions.entries.size());
}

}  // namespace
}  // namespace wickdelve
