// What the interface draws on the map: announced attacks, routes, aims and the cursor.
#include "ui/drawing/scenery/camera.hpp"
#include "ui/drawing/scenery/sprites.hpp"
#include "ui/palette.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

using screen::Symbol;

constexpr screen::Rgb threat_red{255, 72, 60};
constexpr screen::Rgb route_cyan{120, 230, 240};
constexpr screen::Rgb aim_blue{110, 180, 255};

}  // namespace

void add_ground_marks(const Staging& staging, const Highlights& highlights) {
    for (const Point at : highlights.area) {
        staging.add({.shape = {.symbol = Symbol::frame}, .at = spot_of(at), .color = aim_blue, .is_outlined = false});
    }
    for (const MonsterView& monster : staging.view.monsters) {
        if (!monster.threat) {
            continue;
        }
        const Point way = step_towards({}, monster.threat->direction);
        const auto heading = static_cast<std::uint8_t>(std::ranges::find(eight_directions, way) - eight_directions.begin());
        for (const Point at : monster.threat->cells) {
            // Dark first, or the red would be lost in firelight.
            staging.add({.at = spot_of(at), .color = {30, 0, 4}, .size = 0.94F, .height = 0.94F, .opacity = 0.55F});
            staging.add({.shape = {.symbol = Symbol::hatching}, .at = spot_of(at), .color = threat_red, .is_outlined = false});
            if (way != Point{}) {
                staging.add({.shape = {.symbol = Symbol::arrow, .heading = heading}, .at = spot_of(at), .color = {255, 214, 200}, .size = 0.55F});
            }
        }
    }
    for (const Point at : highlights.path) {
        staging.add({.shape = {.symbol = Symbol::disc}, .at = spot_of(at), .color = route_cyan, .size = 0.28F});
    }
}

void add_top_marks(const Staging& staging, const Highlights& highlights) {
    if (highlights.cursor) {
        staging.add({.shape = {.symbol = Symbol::corners}, .at = spot_of(*highlights.cursor), .color = palette::bright, .size = 1.2F});
    }
    if (highlights.hovered) {
        staging.add({.shape = {.symbol = Symbol::corners}, .at = spot_of(*highlights.hovered), .color = route_cyan, .size = 1.1F});
    }
}

}  // namespace wickdelve::ui
