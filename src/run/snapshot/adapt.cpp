// What had gone from the pack was left out as the world was read. This fits what is left to what has changed.
#include <ranges>

#include "mechanics/carrying.hpp"
#include "mechanics/features.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

void adapt_tiles(const Pack& pack, Grid<Tile>& tiles) {
    for (Tile& tile : tiles.cells()) {
        Tile sorted;
        for (const TerrainId terrain : tile.layers()) {
            if (terrain) {
                sorted[pack[terrain].layer] = terrain;
            }
        }
        if (!sorted.ground && tile.ground) {
            sorted.ground = stand_in_ground(pack, Role::none, !pack[tile.ground].is_passable);
        }
        tile = sorted;
    }
}

void adapt_floor(const Pack& pack, Floor& floor) {
    floor.depth = std::min(floor.depth, pack.last_depth());
    adapt_tiles(pack, floor.tiles);
    adapt_tiles(pack, floor.memory);
    for (Actor& monster : floor.monsters) {
        if (monster.kind) {
            // Both are indexed by behaviours, which may now be others.
            monster.timers.assign(pack[monster.kind].behaviours.size(), 0);
            monster.wind_up.reset();
            monster.is_disguised =
                monster.is_disguised && pack[monster.kind].does<behaviour::Ambush>() != nullptr;
        }
    }
    std::erase_if(floor.exits, [&](const Exit& exit) { return exit.floor > pack.last_depth(); });
    std::erase_if(floor.stairs, [&](const Stair& stair) { return stair.to.depth > pack.last_depth(); });
    std::erase_if(floor.patches, [&](const Patch& patch) {
        return floor.tiles.contains(patch.at) && !floor.tiles[patch.at][patch.layer];
    });
    if (!has_darkness(pack) && floor.lighting == Lighting::dark) {
        floor.lighting = Lighting::daylight;
    }
}

/// Each item keeps its look if it can, and the rest take the looks that are free.
void adapt_disguises(const Pack& pack, std::vector<Disguise>& disguises) {
    std::vector<Disguise> kept;
    const auto is_free = [&](FamilyId family, int look) {
        return family && look >= 0 && look < std::ssize(pack[family].looks) &&
               std::ranges::none_of(
                   kept,
                   [&](const Disguise& other) {
                       return pack[other.kind].family == family && other.look == look;
                   });
    };
    const auto is_kept = [&](ItemId kind) {
        return std::ranges::find(kept, kind, &Disguise::kind) != kept.end();
    };
    for (const Disguise& disguise : disguises) {
        if (disguise.kind && !is_kept(disguise.kind) && is_free(pack[disguise.kind].family, disguise.look)) {
            kept.push_back(disguise);
        }
    }
    for (const ItemId kind : pack.items.ids()) {
        const FamilyId family = pack[kind].family;
        for (int look = 0; family && !is_kept(kind) && look < std::ssize(pack[family].looks); ++look) {
            if (is_free(family, look)) {
                kept.push_back({.kind = kind, .look = look});
            }
        }
    }
    disguises = std::move(kept);
}

void adapt_hero(const Pack& pack, Hero& hero) {
    if (!hero.calling && !pack.callings.entries.empty()) {
        hero.calling = CallingId{0};
    }
    for (Stack& stack : hero.inventory | std::views::reverse) {
        if (stack.kind && room_in_slot(pack, pack[stack.kind].slot, hero.inventory) < 0) {
            stack.is_equipped = false;
        }
    }
    std::ranges::sort(hero.counters, {}, &CounterValue::counter);
    for (auto& [counter, value] : hero.counters) {
        value = counter ? std::clamp<int>(value, pack[counter].least, pack[counter].most) : value;
    }
    Lantern& lantern = hero.lantern;
    if (!pack.laws.lantern) {
        lantern = {};
        return;
    }
    if (!pack.laws.lantern->set_down) {
        lantern.at.reset();
        lantern.thief.reset();
    }
    lantern.oil = std::min<int>(lantern.oil, pack.laws.lantern->capacity);
    if (!lantern.setting) {
        lantern.setting = lantern.oil > 0 ? pack.laws.lantern->starts : SettingId{0};
    }
}

}  // namespace

TerrainId stand_in_ground(const Pack& pack, Role role, bool blocks) {
    for (const Role wanted : {role, Role::none}) {
        for (const TerrainId id : pack.terrain.ids()) {
            const Terrain& terrain = pack[id];
            if (terrain.layer == Layer::ground && terrain.role == wanted && terrain.is_passable != blocks &&
                terrain.footing == Footing::firm && !terrain.is_harmful) {
                return id;
            }
        }
    }
    return {};
}

void adapt_world(const Pack& pack, World& world) {
    std::erase_if(world.other_floors, [&](const Floor& floor) {
        return !pack.laws.keeps_floors || floor.depth > pack.last_depth() ||
               floor.depth == std::min(world.floor.depth, pack.last_depth());
    });
    std::erase_if(world.route, [&](const Leg& leg) { return leg.depth > pack.last_depth(); });
    adapt_floor(pack, world.floor);
    for (Floor& floor : world.other_floors) {
        adapt_floor(pack, floor);
    }
    adapt_disguises(pack, world.disguises);
    adapt_hero(pack, world.hero);
    world.winter = std::min(world.winter, pack.last_winter());
    std::erase_if(world.chronicle, [&](const Chapter& chapter) { return chapter.depth > pack.last_depth(); });
}

}  // namespace wickdelve
