#include "ui/drawing/shading.hpp"

#include "content/model/art.hpp"
#include "ui/palette.hpp"
#include "ui/words/things.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {
namespace {

using screen::mix;
using screen::Rgb;

constexpr Rgb remembered_ground{16, 18, 29};
constexpr Rgb remembered_wall{24, 27, 44};
constexpr Rgb unlit_ground{27, 27, 35};
constexpr Rgb unlit_wall{38, 38, 50};

/// The light's pool shows on it. Water, oil and what lies under the sky keep more of their own colour.
bool is_plain_ground(const Terrain& terrain) {
    return terrain.layer == Layer::ground && terrain.is_passable && terrain.footing == Footing::firm &&
           !terrain.sky;
}

/// A cover or a cloud hides what is under it, unless that matters more; then it only lends its colour.
bool hides(const Terrain& upper, const Terrain& lower) {
    if (upper.layer == Layer::cover) {
        return upper.is_harmful || lower.role == Role::none;
    }
    return !is_important(lower) && lower.is_passable && (lower.footing == Footing::firm || upper.is_harmful);
}

/// `base` under a light: it keeps a share of itself, reflects a share of the light, and glows with another.
Rgb under(Rgb light, Rgb base, float kept, float reflected, float glow) {
    const auto channel = [&](float own, float lit) {
        return static_cast<std::uint8_t>(
            std::min(255.0F, (own * (kept + (reflected * lit / 255))) + (glow * lit)));
    };
    return {channel(base.r, light.r), channel(base.g, light.g), channel(base.b, light.b)};
}

/// A dim copy of a pale colour looks like mud, so what a light casts is deeper in hue than the light itself.
Rgb deepened(Rgb light) {
    const int peak = std::max({1, int{light.r}, int{light.g}, int{light.b}});
    const auto deepen = [peak](int level) { return static_cast<std::uint8_t>(level * level / peak); };
    return {deepen(light.r), deepen(light.g), deepen(light.b)};
}

void remember(screen::Cell& cell, const Surface& surface, std::optional<Color> hue) {
    const Rgb ground = surface.terrain->is_passable ? remembered_ground : remembered_wall;
    cell.fg = cooled(surface.fg);
    // Water and chasms keep some of their colour, since routes are planned around them.
    cell.bg =
        mix(ground, surface.bg.value_or(ground), surface.terrain->footing == Footing::firm ? 0.12F : 0.4F);
    if (hue) {
        cell.fg = mix(cell.fg, mix(rgb(*hue), {}, surface.terrain->is_passable ? 0.52F : 0.4F), 0.6F);
        cell.bg = mix(cell.bg, mix(rgb(*hue), {}, surface.terrain->is_passable ? 0.87F : 0.78F),
                      surface.terrain->footing == Footing::firm ? 0.7F : 0);
    }
}

void light_up(screen::Cell& cell, const Surface& surface, Rgb light) {
    const Terrain& terrain = *surface.terrain;
    const bool is_wall = !terrain.is_passable && !terrain.is_transparent;
    const Rgb dark_ground = is_wall ? unlit_wall : unlit_ground;
    const Rgb dark_fg = mix(surface.fg, {112, 114, 132}, 0.55F);
    const Rgb dark_bg = surface.bg ? mix(dark_ground, *surface.bg, 0.7F) : dark_ground;

    const Rgb lit_fg = under(light, surface.fg, 0.72F, 0.5F, terrain.sky ? 0.1F : 0.36F);
    Rgb lit_bg = under(deepened(light), {21, 19, 19}, 1, 0, 0.33F);
    if (surface.bg && is_plain_ground(terrain)) {
        lit_bg = under(deepened(light), *surface.bg, 0.85F, 0, 0.3F);
    } else if (surface.bg) {
        // Nothing lies in a chasm for the light to fall on.
        lit_bg = under(light, *surface.bg, 0.85F, 0.45F, terrain.footing == Footing::chasm ? 0 : 0.09F);
    } else if (is_wall) {
        lit_bg = under(light, surface.fg, 0.2F, 0.3F, 0.2F);
    }
    // Even a faint light must be told from none, since the rules tell them apart.
    constexpr float faint_light = 40;
    const float share = std::max({light.r, light.g, light.b}) / faint_light;
    cell.fg = mix(dark_fg, lit_fg, share);
    cell.bg = mix(dark_bg, lit_bg, share);
}

}  // namespace

bool is_important(const Terrain& terrain) {
    return terrain.is_harmful || terrain.role != Role::none || terrain.is_notable;
}

Surface surface_of(const View& view, Point at) {
    Surface surface;
    for (const TerrainId id : view.cells[at].tile.layers()) {
        if (!id) {
            continue;
        }
        const Terrain& terrain = (*view.pack)[id];
        if (surface.terrain == nullptr || hides(terrain, *surface.terrain)) {
            surface.terrain = &terrain;
            surface.fg = rgb(terrain.fg);
        }
        if (terrain.bg) {
            const bool is_veil = terrain.layer == Layer::air && surface.bg;
            surface.bg = is_veil ? mix(*surface.bg, rgb(*terrain.bg), 0.65F) : rgb(*terrain.bg);
        }
    }
    if (view.cell_colors && view.cell_colors->contains(at) && (*view.cell_colors)[at]) {
        surface.fg = rgb((*view.cell_colors)[at]->fg);
        surface.bg = rgb((*view.cell_colors)[at]->bg);
    }
    return surface;
}

float grain(Point at, int frame) {
    auto bits = (static_cast<std::uint32_t>(at.x) * 73856093U) ^
                (static_cast<std::uint32_t>(at.y) * 19349663U) ^
                (static_cast<std::uint32_t>(frame) * 83492791U);
    bits = (bits ^ (bits >> 13U)) * 0x5BD1E995U;
    return static_cast<float>((bits >> 20U) & 0xFFU) / 255;
}

Rgb region_hue(const View& view) {
    return rgb(hue_at(*view.pack, floor_of(view)).value_or(Color{110, 120, 175}));
}

Rect known_bounds(const View& view) {
    Point least = view.player.position;
    Point most = least;
    // On a vast map, as much of it as any screen could show.
    constexpr int reach = 160;
    Rect{least.x - reach, least.y - reach, 2 * reach, 2 * reach}.for_each([&](Point at) {
        if (view.cells.contains(at) && view.cells[at].knowledge != Knowledge::unknown) {
            least = {std::min(least.x, at.x), std::min(least.y, at.y)};
            most = {std::max(most.x, at.x), std::max(most.y, at.y)};
        }
    });
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Rgb cooled(Rgb color) {
    const float lightness = static_cast<float>((3 * color.r) + (6 * color.g) + color.b) / 2550;
    return mix(mix({46, 52, 80}, {118, 128, 178}, lightness), color, 0.1F);
}

screen::Cell shade_tile(const View& view, Point at, const MapStyle& style) {
    if (!view.cells.contains(at)) {
        return {};
    }
    const CellView& known = view.cells[at];
    const Surface surface = known.knowledge == Knowledge::unknown ? Surface{} : surface_of(view, at);
    if (surface.terrain == nullptr) {
        return {};
    }
    const Terrain& terrain = *surface.terrain;
    screen::Cell cell{
        .glyph = glyph_of(terrain), .fg = surface.fg, .bg = surface.bg.value_or(screen::background)};
    const float unevenness = grain(at, style.flicker);
    if (known.knowledge == Knowledge::remembered) {
        remember(cell, surface, hue_at(*view.pack, floor_of(view)));
    } else if (view.lighting == Lighting::dark && terrain.glow.radius > 0 && surface.bg) {
        cell.bg = mix(cell.bg, screen::background, 0.22F * unevenness);
    } else if (view.lighting == Lighting::dark) {
        light_up(cell, surface, mix(rgb(known.light), {}, style.is_terminal ? 0 : 0.1F * unevenness));
        if (terrain.glow.radius > 0) {
            cell.fg = mix(cell.fg, surface.fg, 0.8F);
        }
    }
    if (style.is_terminal && view.lighting == Lighting::dark && (!surface.bg || is_plain_ground(terrain)) &&
        !terrain.is_harmful) {
        // 256 colours have no dark browns, and too much grey drowns the glyphs that carry the light's hue.
        cell.bg = mix(cell.bg, screen::background, 0.35F);
    }
    if (style.is_terminal && view.lighting == Lighting::dark && known.light != Color{}) {
        // A terminal may have few colours or none. What is lit then differs from the rest by not being faint.
        cell.fg = screen::readable(cell.fg, cell.bg);
    }
    if (style.is_high_contrast) {
        cell.bg = mix(cell.bg, {}, 0.45F);
        const float for_scenery =
            known.knowledge == Knowledge::visible ? screen::high_contrast : screen::readable_contrast;
        cell.fg =
            screen::readable(cell.fg, cell.bg, is_important(terrain) ? screen::high_contrast : for_scenery);
    } else if (is_important(terrain) && (terrain.is_harmful || view.lighting != Lighting::whole)) {
        cell.fg = screen::readable(cell.fg, cell.bg);
    }
    return cell;
}

}  // namespace wickdelve::ui
