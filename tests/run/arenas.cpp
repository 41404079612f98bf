#include "run/arenas.hpp"

#include "loading/load.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t arena_count = 12;

/// The share of `all` that falls to one arena.
template <class T>
std::vector<T> share_of(const std::vector<T>& all, std::size_t arena) {
    std::vector<T> share;
    for (std::size_t index = arena; index < all.size(); index += arena_count) {
        share.push_back(all[index]);
    }
    return share;
}

Game arena(std::size_t number) {
    const auto pack = core_pack();
    const std::string rows = "############\n#..........#\n#..........#\n#....@.....#\n"
                             "#..........#\n#..........#\n############\n";
    Map map = load_map({"arena.txt", rows}, {}, pack).map;
    for (int x = 0; const TerrainId terrain : share_of(pack->terrain.ids(), number)) {
        map.tiles[{1 + (x++ % 10), 5}][(*pack)[terrain].layer] = terrain;
    }
    for (int x = 0; const MonsterId monster : share_of(pack->monsters.ids(), number)) {
        map.monsters.push_back({.kind = monster, .at = {1 + (x++ % 10), 1}});
    }
    const std::vector<CallingId> callings = pack->callings.ids();
    const int depth = 1 + (static_cast<int>(number) % pack->last_depth());
    World world = Game::begin_on(pack, {number, callings[number % callings.size()]}, map, depth).world();
    for (const ItemId item : share_of(pack->items.ids(), number)) {
        const Stack stack{item, 1, (*pack)[item].charges};
        world.floor.items.push_back({stack, {1 + (item.index % 10), 4}});
        if ((*pack)[item].oil == 0 && std::ssize(world.hero.inventory) < pack->laws.player.slots) {
            world.hero.inventory.push_back(stack);
        }
    }
    for (Actor& monster : world.floor.monsters) {
        monster.mind = Mind::hunting;
    }
    world.hero.boons = share_of(pack->boons.ids(), number);
    return Game::resume(pack, std::move(world));
}

}  // namespace

std::vector<Run> arenas() {
    std::vector<Run> runs;
    runs.reserve(arena_count);
    for (std::size_t number = 0; number < arena_count; ++number) {
        runs.push_back(Run::take_up({.seed = "1"}, arena(number)));
    }
    return runs;
}

}  // namespace wickdelve
