// What the interface draws on the map: announced attacks, routes, aims and the cursor.
#include "content/model/art.hpp"
#include "ui/drawing/scenery/camera.hpp"
#include "ui/drawing/scenery/sprites.hpp"
#include "ui/palette.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

using screen::Sprite;
using screen::Symbol;

constexpr screen::Rgb threat_red{255, 72, 60};
constexpr screen::Rgb route_cyan{120, 230, 240};
constexpr screen::Rgb aim_blue{110, 180, 255};

void add_danger(const Staging& staging, const Danger& danger) {
    const screen::Spot at = spot_of(danger.at);
    const float opacity = danger.turns > 1 ? 0.6F : 1;
    // Dark first, or the red would be lost in firelight.
    staging.add({.at = at,
                 .color = {30, 0, 4},
                 .size = 0.94F,
                 .height = 0.94F,
                 .opacity = danger.is_plain ? 0 : 0.55F * opacity});
    staging.add({.shape = {.symbol = danger.turns > 1 || danger.is_plain ? Symbol::frame : Symbol::hatching},
                 .at = at,
                 .color = threat_red,
                 .opacity = opacity,
                 .is_outlined = false});
    for (const MonsterView& monster : staging.view.creatures()) {
        if (monster.threat && monster.threat->direction != Point{} &&
            std::ranges::contains(monster.threat->cells, danger.at)) {
            staging.add({.shape = arrow_towards(monster.threat->direction),
                         .at = at,
                         .color = {255, 214, 200},
                         .size = 0.55F});
        }
    }
}

/// What an aim would do to one creature: its wound, and a ghost of it where it would end up.
void add_fate(const Staging& staging, const Fate& fate) {
    if (fate.may_move() && fate.ends.size() == 1) {
        Sprite ghost = fate.kind ? sprite_of(*staging.view.pack, fate.kind, {})
                                 : Sprite{.shape = {.symbol = Symbol::corners}, .color = palette::gold};
        ghost.at = spot_of(fate.ends.front());
        ghost.opacity = 0.5F;
        staging.add(std::move(ghost));
    }
    const bool dies = fate.dies == Likelihood::yes;
    if (dies || fate.damage.most > 0) {
        staging.write(dies ? "×" : range_text(fate.damage),
                      spot_of(fate.from) + screen::Spot{0, dies ? 0 : -0.82F},
                      fate.kind ? palette::bright : palette::danger, dies ? 1.3F : 0.52F);
    }
}

}  // namespace

void add_ground_marks(const Staging& staging, const Highlights& highlights) {
    for (const Point at : highlights.area) {
        staging.add(
            {.shape = {.symbol = Symbol::frame}, .at = spot_of(at), .color = aim_blue, .is_outlined = false});
    }
    for (const CellChange& change : highlights.aftermath.changes) {
        const Terrain& terrain = (*staging.view.pack)[change.terrain];
        staging.add({.shape = shape_of(glyph_of(terrain), figure_of(*staging.view.pack, change.terrain)),
                     .at = spot_of(change.at),
                     .color = rgb(terrain.fg),
                     .size = 0.6F,
                     .opacity = change.likelihood == Likelihood::yes ? 0.85F : 0.45F});
    }
    for (const Danger& danger : highlights.red_cells) {
        add_danger(staging, danger);
    }
    for (const Point at : highlights.path) {
        staging.add(
            {.shape = {.symbol = Symbol::disc}, .at = spot_of(at), .color = route_cyan, .size = 0.28F});
    }
}

void add_top_marks(const Staging& staging, const Highlights& highlights) {
    // Only where the player could be next turn, or the numbers would bury the picture.
    for (const Danger& danger : highlights.red_cells) {
        if (steps_between(danger.at, staging.view.player.position) <= 1 && danger.risk.damage.most > 0) {
            staging.write(range_text(danger.risk.damage), spot_of(danger.at) + screen::Spot{0, 0.3F},
                          {255, 226, 214}, 0.38F);
        }
    }
    for (const Fate& fate : highlights.aftermath.creatures) {
        add_fate(staging, fate);
    }
    if (highlights.cursor) {
        staging.add({.shape = {.symbol = Symbol::corners},
                     .at = spot_of(*highlights.cursor),
                     .color = palette::bright,
                     .size = 1.2F});
    }
    if (highlights.hovered) {
        staging.add({.shape = {.symbol = Symbol::corners},
                     .at = spot_of(*highlights.hovered),
                     .color = route_cyan,
                     .size = 1.1F});
    }
}

}  // namespace wickdelve::ui
