#include "rules/floors/vaults.hpp"

#include <set>

#include "content/model/effect.hpp"
#include "floors/survey.hpp"

namespace wickdelve {
namespace {

/// A vault by itself, with a path all around it.
Map on_open_ground(const Pack& pack, const Vault& vault) {
    const auto home = std::ranges::find_if(
        pack.floors, [&](const FloorHeading& floor) { return may_be_on(pack, vault, floor); });
    REQUIRE(home != pack.floors.end());
    const Materials& materials = recipe_of(pack, *home).materials;
    Map map{.tiles = {vault.cells.width() + 2, vault.cells.height() + 2, Tile{materials.floor}}};
    vault.cells.bounds().for_each([&](Point at) {
        if (vault.cells[at].part != Part::outside) {
            map.tiles[at + south_east] = floors::tile_for(pack, materials, vault.cells[at]);
        }
    });
    return map;
}

bool is_reward(const Symbol& symbol) {
    return symbol.item || (symbol.pick != Pick::none && symbol.pick != Pick::monster);
}

bool shows_reward(const Pack& pack, const Symbol& symbol) {
    // The reward of a rescue is whoever is rescued.
    if (symbol.monster && pack[symbol.monster].side != Side::foe && pack[symbol.monster].is_named) {
        return true;
    }
    return std::ranges::any_of(symbol.terrain, [&](TerrainId id) {
        // A riddle keeps its reward in terrain, which has to be opened.
        const bool keeps_one = has_effect<effect::Ask, effect::Oil>(pack[id].on_bump);
        return (pack[id].sky && (is_reward(symbol) || keeps_one)) ||
               (!pack[id].is_passable && !pack[id].sensors.empty());
    });
}

TEST_CASE("every vault has a safe way to all of its safe cells, and its rewards lie on them") {
    const Pack& pack = *core_pack();
    for (const Vault& vault : pack.atlas->vaults.entries) {
        CAPTURE(vault.id);
        const BitGrid safe = safe_cells(pack, on_open_ground(pack, vault));
        CHECK(find_regions(safe, Moves::four).count() == 1);
        const auto is_stranded = [&](Point at) {
            return is_reward(vault.cells[at]) && !safe[at + south_east];
        };
        CHECK(floors::cells_where(vault.cells.bounds(), is_stranded).empty());
    }
}

TEST_CASE("there are sixty risks, each with a lit reward and a monster, and no two of the same parts") {
    std::set<std::set<std::tuple<MonsterId, std::vector<TerrainId>>>> casts;
    for (const Vault& vault : core_pack()->atlas->vaults.entries) {
        if (vault.purpose != Purpose::risk) {
            continue;
        }
        CAPTURE(vault.id);
        CHECK(std::ranges::any_of(vault.cells.cells(),
                                  [](const Symbol& symbol) { return shows_reward(*core_pack(), symbol); }));
        CHECK(std::ranges::any_of(vault.cells.cells(), [](const Symbol& symbol) {
            return symbol.monster || symbol.pick == Pick::monster;
        }));
        std::set<std::tuple<MonsterId, std::vector<TerrainId>>> cast;
        for (const Symbol& symbol : vault.cells.cells()) {
            cast.emplace(symbol.monster, symbol.terrain);
        }
        CHECK(casts.insert(cast).second);
    }
    CHECK(casts.size() >= 60);
}

TEST_CASE("a vault is turned and mirrored in all eight ways") {
    const Vault vault{.cells = {3, 2}};
    std::set<std::string> drawings;
    for (int turn = 0; turn < floors::vault_turns; ++turn) {
        const Plot plot = floors::turned_plot(vault, turn);
        std::string drawing;
        plot.area().for_each([&](Point at) {
            drawing += at.x == 0 && at.y > 0 ? "/" : "";
            drawing += static_cast<char>('a' + (plot.cells[at] - vault.cells.cells().data()));
        });
        drawings.insert(drawing);
    }
    CHECK(drawings == std::set<std::string>{"abc/def", "cba/fed", "def/abc", "fed/cba", "ad/be/cf",
                                            "da/eb/fc", "cf/be/ad", "fc/eb/da"});
}

}  // namespace
}  // namespace wickdelve
