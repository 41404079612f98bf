// The harm that the player can see coming.
#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// Fire and poison reach a flier and a light foot; what lies in wait on the ground does not.
bool would_hurt(const TraitSum& traits, const Terrain& terrain) {
    if (terrain.footing == Footing::chasm) {
        return !traits.has(Flag::flies);
    }
    if (!terrain.is_harmful) {
        return false;
    }
    if (terrain.layer == Layer::air || terrain.gives || !terrain.on_end.empty()) {
        return true;
    }
    return !traits.has(Flag::flies) && !(traits.has(Flag::light_footed) && terrain.each_turn.empty());
}

}  // namespace

const MonsterView* marker_of(const View& view, Point at) {
    for (const MonsterView& monster : view.monsters) {
        if (monster.threat && std::ranges::contains(monster.threat->cells, at)) {
            return &monster;
        }
    }
    return nullptr;
}

const Terrain* harmful_terrain(const View& view, Point at) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    const bool has_open_flame =
        player.lantern && pack[player.lantern].radius > 0 && !player.traits.has(Flag::cold_flame);
    for (const TerrainId layer : view.cells[at].tile.layers()) {
        if (layer &&
            (would_hurt(player.traits, pack[layer]) ||
             (has_open_flame && reaction_between(pack, pack.laws.lantern->flame, pack[layer]) != nullptr))) {
            return &pack[layer];
        }
    }
    return nullptr;
}

std::optional<std::string> harm_in(const View& view, const Command& command) {
    const auto* move = std::get_if<command::Move>(&command);
    if (move == nullptr || view.is_roaming || view.player.traits.has(Flag::held)) {
        return std::nullopt;
    }
    const Point to = view.player.position + move->dir;
    const Blow blow = blow_for_move(view, move->dir);
    if (!view.cells.contains(to) || !is_passable(*view.pack, view.cells[to].tile) ||
        (!blow.victims.empty() && !blow.lunges)) {
        return std::nullopt;
    }
    // Someone who is already in the flames needs no question at each step out of them.
    const Terrain* terrain = harmful_terrain(view, to);
    if (terrain != nullptr &&
        (terrain != harmful_terrain(view, view.player.position) || view.player.is_sputtering)) {
        return terrain->description;
    }
    const MonsterView* marker = marker_of(view, to);
    if (marker != nullptr) {
        return "the path of " + the_name((*view.pack)[marker->kind]);
    }
    return std::nullopt;
}

}  // namespace wickdelve
