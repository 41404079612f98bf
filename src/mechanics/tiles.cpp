#include "mechanics/tiles.hpp"

namespace wickdelve {
namespace {

template <class Test>
bool any_layer(const Pack& pack, Tile tile, Test test) {
    return (tile.ground && test(pack[tile.ground])) || (tile.cover && test(pack[tile.cover])) ||
           (tile.air && test(pack[tile.air]));
}

}  // namespace

bool is_passable(const Pack& pack, Tile tile) {
    return tile.ground && !any_layer(pack, tile, [](const Terrain& layer) { return !layer.is_passable; });
}

bool is_transparent(const Pack& pack, Tile tile) {
    return tile.ground && !any_layer(pack, tile, [](const Terrain& layer) { return !layer.is_transparent; });
}

bool is_solid(const Pack& pack, Tile tile) {
    return !is_passable(pack, tile) || role_of(pack, tile) == Role::door;
}

bool is_harmful(const Pack& pack, Tile tile) {
    return footing_of(pack, tile) == Footing::chasm ||
           any_layer(pack, tile, [](const Terrain& layer) { return layer.is_harmful; });
}

bool is_safe(const Pack& pack, Tile tile) {
    return is_passable(pack, tile) && !is_harmful(pack, tile) && footing_of(pack, tile) != Footing::deep;
}

bool is_fuse(const Terrain& terrain) {
    return terrain.is_harmful && !terrain.gives && !terrain.on_end.empty();
}

bool has_tag(const Pack& pack, Tile tile, TagId tag) {
    return any_layer(pack, tile,
                     [&](const Terrain& layer) { return std::ranges::contains(layer.tags, tag); });
}

const Optic* optic_in(const Pack& pack, Tile tile) {
    return tile.ground && pack[tile.ground].optic ? &*pack[tile.ground].optic : nullptr;
}

bool has_beam(const Pack& pack, Tile tile) {
    return tile.air && pack[tile.air].is_beam;
}

Footing footing_of(const Pack& pack, Tile tile) {
    if (tile.cover && pack[tile.cover].footing != Footing::firm) {
        return pack[tile.cover].footing;
    }
    return tile.ground ? pack[tile.ground].footing : Footing::firm;
}

Role role_of(const Pack& pack, Tile tile) {
    return tile.ground ? pack[tile.ground].role : Role::none;
}

bool is_way_out(const Pack& pack, Tile tile) {
    const Role role = role_of(pack, tile);
    return role == Role::exit || role == Role::goal;
}

TerrainId top_of(Tile tile) {
    if (tile.air) {
        return tile.air;
    }
    return tile.cover ? tile.cover : tile.ground;
}

TerrainId obstacle_in(const Pack& pack, Tile tile) {
    for (const TerrainId layer : tile.layers()) {
        if (tile.ground && layer && !pack[layer].is_passable) {
            return layer;
        }
    }
    return {};
}

bool counts_as(const Pack& pack, ElementId element, ElementId other) {
    // A pack may make a ring of elements, and each touch asks this of every reaction.
    constexpr int longest_chain = 8;
    for (int left = longest_chain; element && left > 0; --left) {
        if (element == other) {
            return true;
        }
        element = pack[element].counts_as;
    }
    return false;
}

const Reaction* reaction_between(const Pack& pack, ElementId element, const Terrain& terrain) {
    if (terrain.tags.empty()) {
        return nullptr;
    }
    for (const Reaction& reaction : pack.reactions.entries) {
        if (std::ranges::contains(terrain.tags, reaction.terrain) &&
            counts_as(pack, element, reaction.element)) {
            return &reaction;
        }
    }
    return nullptr;
}

bool reacts_to(const Pack& pack, Tile tile, ElementId element) {
    return any_layer(pack, tile,
                     [&](const Terrain& layer) { return reaction_between(pack, element, layer) != nullptr; });
}

bool meets_open_flame(const Pack& pack, Tile tile) {
    return pack.laws.lantern && reacts_to(pack, tile, pack.laws.lantern->flame);
}

}  // namespace wickdelve
