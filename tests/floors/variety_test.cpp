// That the descent keeps bringing new things, and that nothing in the pack is out of reach.
#include <fmt/ranges.h>

#include <set>

#include "content/field_names.hpp"
#include "floors/survey.hpp"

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

TEST_CASE("every monster that dread does not call, every item and every vault turns up") {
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
    for (int seed = seeds_to_try() + 1; seed <= 200 && !missing.empty(); ++seed) {
        for (int depth = 1; depth <= pack.last_depth(); ++depth) {
            tick_off(build_floor(pack, static_cast<std::uint64_t>(seed), depth));
        }
    }
    INFO(fmt::format("{}", fmt::join(missing, ", ")));
    CHECK(missing.empty());
}

TEST_CASE("each floor has a monster that the floor before did not") {
    const std::vector<Sample>& samples = core_samples();
    for (std::size_t index = 1; index < samples.size(); ++index) {
        CAPTURE(samples[index].seed, samples[index].depth);
        CHECK(std::ranges::any_of(samples[index].floor.map.monsters, [&](const Map::PlacedMonster& monster) {
            return !std::ranges::contains(samples[index - 1].floor.map.monsters, monster.kind,
                                          &Map::PlacedMonster::kind);
        }));
    }
}

TEST_CASE("one run leaves much for the next") {
    const Pack& pack = *core_pack();
    std::map<std::uint64_t, Names> runs;
    for (const Sample& sample : core_samples()) {
        runs[sample.seed].merge(things_on(pack, sample.floor));
    }
    for (const auto& [seed, names] : runs) {
        CAPTURE(seed);
        CHECK(names.size() * 100 < things_to_meet(pack).size() * 75);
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
    CHECK(materials.size() == 8);
}

}  // namespace
}  // namespace wickdelve
