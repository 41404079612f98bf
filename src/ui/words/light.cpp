#include "ui/words/light.hpp"

#include "describe/describe.hpp"

namespace wickdelve::ui {
namespace {

bool reaches_player(const View& view, Point source, Glow glow) {
    return glow.radius > 0 && within_radius(source, view.player.position, glow.radius);
}

bool lights_player(const View& view, const Fighter& bearer, Point at) {
    return std::ranges::any_of(bearer.traits.parts,
                               [&](const Traits* part) { return reaches_player(view, at, part->glow); });
}

/// Terrain with no name of its own goes by its description, which has its article.
std::string name_as_source(const Terrain& terrain) {
    return terrain.name == terrain.description ? terrain.name : "the " + terrain.name;
}

/// Nothing that the player cannot see is named.
std::string source_of_light(const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    for (const ItemView& item : player.inventory) {
        if (item.is_equipped && item.kind && pack[item.kind].traits.glow.radius > 0) {
            return "your " + name_of(pack, item);
        }
    }
    if (lights_player(view, player, player.position)) {
        return "your own glow";
    }
    if (const TerrainId ground = player.tile.ground; ground && pack[ground].sky) {
        return "light from above";
    }
    for (const Point at : view.visible) {
        for (const TerrainId id : view.cells[at].tile.layers()) {
            if (id &&
                (reaches_player(view, at, pack[id].glow) || (at == player.position && pack[id].is_beam))) {
                return name_as_source(pack[id]);
            }
        }
    }
    for (const MonsterView& creature : view.creatures()) {
        if (view.sees(creature.position) && lights_player(view, creature, creature.position)) {
            return the_name(pack[creature.kind]);
        }
    }
    return "";
}

}  // namespace

std::string lit_by(const View& view) {
    if (view.lighting != Lighting::dark || view.player.is(Circumstance::in_dark) ||
        view.player.is(Circumstance::in_lantern_light)) {
        return "";
    }
    const std::string source = source_of_light(view);
    return source.empty() ? "lit" : "lit by " + source;
}

}  // namespace wickdelve::ui
