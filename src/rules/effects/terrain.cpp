#include "rules/effects/terrain.hpp"

#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/tile_index.hpp"
#include "rules/player/items.hpp"

namespace wickdelve {
namespace {

/// Terrain that does not last is not placed while this much of it is on the floor.
constexpr std::size_t most_patches = 4'000;

void set_layer(Play& play, Point at, Layer layer, TerrainId terrain, int turns) {
    Floor& floor = play.world.floor;
    const Tile before = floor.tiles[at];
    Tile& tile = floor.tiles[at];
    tile[layer] = terrain;
    const bool is_chasm = tile.ground && play.pack[tile.ground].footing == Footing::chasm;
    const bool loses_cover = layer == Layer::ground && (is_chasm || !play.pack[terrain].is_passable);
    if (loses_cover) {
        tile.cover = {};
    }
    std::erase_if(floor.patches, [&](const Patch& patch) {
        return patch.at == at && (patch.layer == layer || (loses_cover && patch.layer == Layer::cover));
    });
    if (turns > 0) {
        floor.patches.push_back({at, layer, turns, play.culprit});
    }
    index_change(play, at, before);
    if (is_chasm) {
        drop_items_down(play, at);
    }
    if (Actor* creature = actor_at(play, at)) {
        test_footing(play, *creature);
    }
}

int lifetime_of(Play& play, const Terrain& terrain) {
    return terrain.lasts.most > 0 ? std::max(play.roll(terrain.lasts), 1) : 0;
}

bool has_item(const Play& play, Point at) {
    return std::ranges::contains(play.world.floor.items, at, &FloorItem::position);
}

/// Whether terrain can go on a cell that nothing has singled out by its tag.
bool suits(const Play& play, Tile tile, const Terrain& terrain) {
    const Pack& pack = play.pack;
    if (is_solid(pack, tile)) {
        return false;
    }
    const Footing footing = footing_of(pack, tile);
    switch (terrain.layer) {
    case Layer::air:
        return true;
    case Layer::cover:
        // Flames take the place of oil or a web, but a candle does not, and nothing takes the place of ice.
        return footing != Footing::chasm &&
               (!tile.cover || (terrain.is_harmful && pack[tile.cover].footing == Footing::firm));
    case Layer::ground:
        // What lasts only a while gives way to plain ground, so it must not take the place of a bridge.
        return role_of(pack, tile) == Role::none && pack[tile.ground].footing == Footing::firm &&
               pack[tile.ground].lasts.most == 0;
    }
    return false;
}

void drift(Play& play, const Patch& patch, TerrainId terrain) {
    const Point to = patch.at + play.pick_direction(four_directions);
    Grid<Tile>& tiles = play.world.floor.tiles;
    if (tiles.contains(to) && !tiles[to][patch.layer] && suits(play, tiles[to], play.pack[terrain]) &&
        play.pack[terrain].is_passable && play.world.floor.patches.size() < most_patches) {
        set_layer(play, to, patch.layer, terrain, patch.turns / 2);
    }
}

void expire(Play& play, const Patch& patch, const Terrain& terrain) {
    const bool would_wall_in =
        terrain.becomes && !play.pack[terrain.becomes].is_passable && actor_at(play, patch.at) != nullptr;
    if (would_wall_in) {
        play.world.floor.patches.push_back({patch.at, patch.layer, 1});
        return;
    }
    if (patch.layer != Layer::ground) {
        clear_layer(play, patch.at, patch.layer);
    }
    if (terrain.becomes) {
        set_terrain(play, patch.at, terrain.becomes);
    }
    follow_with(
        play, terrain.on_end,
        {.origin = patch.at, .thing = terrain.description, .culprit = patch.culprit.value_or(Culprit{})},
        patch.at);
}

}  // namespace

void start_patches(Play& play) {
    Floor& floor = play.world.floor;
    floor.tiles.bounds().for_each([&](Point at) {
        for (const Layer layer : {Layer::ground, Layer::cover, Layer::air}) {
            const TerrainId terrain = floor.tiles[at][layer];
            if (terrain && play.pack[terrain].lasts.most > 0 && floor.patches.size() < most_patches) {
                floor.patches.push_back({at, layer, lifetime_of(play, play.pack[terrain])});
            }
        }
    });
}

void set_terrain(Play& play, Point at, TerrainId terrain) {
    const Terrain& kind = play.pack[terrain];
    if (kind.is_passable || actor_at(play, at) == nullptr) {
        set_layer(play, at, kind.layer, terrain, play.world.is_roaming ? 0 : lifetime_of(play, kind));
    }
}

void clear_layer(Play& play, Point at, Layer layer) {
    set_layer(play, at, layer, {}, 0);
}

void place_terrain(Play& play, Point at, TerrainId terrain, TagId only_on) {
    const Floor& floor = play.world.floor;
    const Terrain& kind = play.pack[terrain];
    const Tile tile = floor.tiles[at];
    const bool fits = only_on ? has_tag(play.pack, tile, only_on) : suits(play, tile, kind);
    const bool would_bury = !kind.is_passable && has_item(play, at);
    if (fits && !would_bury && (kind.lasts.most == 0 || floor.patches.size() < most_patches)) {
        set_terrain(play, at, terrain);
    }
}

void feel_terrain(Play& play, const Actor& actor, Effects Terrain::* effects) {
    const Pack& pack = play.pack;
    const Tile tile = play.world.floor.tiles[actor.position];
    const bool is_covered = tile.cover && pack[tile.cover].footing != Footing::firm;
    for (const TerrainId layer : tile.layers()) {
        if (!layer || (pack[layer].*effects).empty()) {
            continue;
        }
        const Terrain& terrain = pack[layer];
        const bool steps_over =
            effects == &Terrain::on_enter && terrain.is_harmful && actor.has(Flag::light_footed);
        const bool is_clear_of_it =
            actor.has(Flag::flies) || steps_over || (is_covered && layer == tile.ground);
        if (terrain.layer == Layer::air || !is_clear_of_it) {
            follow_with(play, terrain.*effects, {.origin = actor.position, .thing = terrain.description},
                        actor.position);
        }
    }
}

void age_terrain(Play& play) {
    Floor& floor = play.world.floor;
    for (Patch& patch : floor.patches) {
        --patch.turns;
    }
    const std::vector<Patch> patches = floor.patches;
    std::erase_if(floor.patches, [](const Patch& patch) { return patch.turns <= 0; });
    for (const Patch& patch : patches) {
        const TerrainId terrain = floor.tiles[patch.at][patch.layer];
        if (!terrain || play.pack[terrain].lasts.most == 0) {
            continue;
        }
        play.culprit = patch.culprit;
        if (patch.turns <= 0) {
            expire(play, patch, play.pack[terrain]);
        } else if (patch.turns > 1 && play.chance(play.pack[terrain].spread)) {
            drift(play, patch, terrain);
        }
    }
    play.culprit.reset();
    std::erase_if(floor.flares, [](Flare& flare) { return --flare.turns <= 0; });
    settle(play);
}

}  // namespace wickdelve
