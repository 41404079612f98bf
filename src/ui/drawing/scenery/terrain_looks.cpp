#include "ui/drawing/scenery/terrain_looks.hpp"

#include "content/model/art.hpp"
#include "screen/color.hpp"
#include "ui/drawing/shading.hpp"
#include "ui/palette.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

using screen::Material;
using screen::mix;
using screen::Rgb;

float lightness_of(Rgb color) {
    return static_cast<float>((3 * color.r) + (6 * color.g) + color.b) / 2550;
}

/// The same hue at another lightness, from 0 to 1.
Rgb relit(Rgb color, float lightness) {
    const float factor = lightness / std::max(lightness_of(color), 0.01F);
    const auto channel = [factor](float level) {
        return static_cast<std::uint8_t>(std::min(level * factor, 255.0F));
    };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

TerrainStyle inferred_style(const Terrain& terrain) {
    if (terrain.is_harmful && terrain.glow.radius > 0 && (terrain.gives || terrain.layer == Layer::air)) {
        return TerrainStyle::flame;
    }
    if (terrain.layer == Layer::air) {
        return TerrainStyle::cloud;
    }
    switch (terrain.footing) {
    case Footing::wading:
    case Footing::deep:
        return TerrainStyle::liquid;
    case Footing::slippery:
        return TerrainStyle::ice;
    case Footing::chasm:
        return TerrainStyle::chasm;
    case Footing::firm:
        break;
    }
    // Beyond these two customs of the genre, only its glyph can say what a terrain is.
    if (terrain.glyph == U'#' && !terrain.is_passable) {
        return TerrainStyle::wall;
    }
    return terrain.glyph == U'.' && terrain.is_passable && terrain.layer == Layer::ground
               ? TerrainStyle::floor
               : TerrainStyle::fitting;
}

TerrainStyle style_for(const Pack& pack, TerrainId id) {
    return style_of(pack, id).value_or(inferred_style(pack[id]));
}

}  // namespace

bool is_cloud(const Pack& pack, TerrainId id) {
    return style_for(pack, id) == TerrainStyle::cloud;
}

screen::TerrainLook tile_look(const Pack& pack, TerrainId id) {
    const Terrain& terrain = pack[id];
    const Figure* figure = figure_of(pack, id);
    const Rgb fg = rgb(figure != nullptr ? figure->color.value_or(terrain.fg) : terrain.fg);
    const Rgb bg = terrain.bg ? rgb(*terrain.bg) : mix(fg, {}, 0.7F);
    // Packs choose their colours for glyphs on black. Ground is brought to a like lightness, so that all of
    // it takes the light well and none of it outshines what stands on it.
    const Rgb ground = relit(mix(mix(rgb(terrain.fg), bg, 0.4F), {84, 86, 94}, terrain.sky ? 0 : 0.3F),
                             0.165F + (0.14F * lightness_of(rgb(terrain.fg))));
    const Rgb stone = relit(mix(rgb(terrain.fg), bg, 0.3F), 0.3F + (0.26F * lightness_of(rgb(terrain.fg))));
    const bool shines = is_important(terrain) || terrain.glow.radius > 0;
    const screen::Shape glyph = shape_of(glyph_of(terrain), figure);
    const screen::Shape mark = figure != nullptr || (shines && !style_of(pack, id)) ? glyph : screen::Shape{};
    const Rgb ink = shines ? screen::readable(fg, screen::background) : mix(fg, {}, 0.12F);
    switch (style_for(pack, id)) {
    case TerrainStyle::wall:
        return {Material::masonry, stone, ink, mark, shines};
    case TerrainStyle::rock:
        return {Material::rock, stone, ink, mark, shines};
    case TerrainStyle::hedge:
        return {Material::foliage, stone, ink, mark, shines};
    case TerrainStyle::glass:
        return {Material::glazing, stone, ink, mark, shines};
    case TerrainStyle::smooth:
        return {Material::drips, stone, ink, mark, shines};
    case TerrainStyle::floor:
        return {Material::paving, ground, shines ? ink : mix(ground, fg, 0.5F), mark,
                shines && is_important(terrain)};
    case TerrainStyle::cobbles:
        return {Material::cobbles, ground, shines ? ink : mix(ground, fg, 0.5F), mark,
                shines && is_important(terrain)};
    case TerrainStyle::earth:
        return {Material::earth, ground, shines ? ink : mix(ground, fg, 0.7F), mark,
                shines && is_important(terrain)};
    case TerrainStyle::planks:
        return {Material::planks, relit(mix(fg, bg, 0.5F), 0.26F), ink, mark, shines};
    case TerrainStyle::liquid:
        return {Material::liquid, mix(bg, fg, terrain.footing == Footing::deep ? 0.06F : 0.15F),
                mix(fg, bg, 0.15F), figure != nullptr ? mark : screen::Shape{}};
    case TerrainStyle::ice:
        return {Material::ice, mix(bg, fg, 0.15F), mix(fg, bg, 0.25F)};
    case TerrainStyle::chasm:
        return {Material::chasm, {}, mix(fg, bg, 0.3F)};
    case TerrainStyle::flame:
        return {Material::flame, terrain.bg ? bg : fg, fg};
    case TerrainStyle::growth:
        return {Material::growth, mix(bg, fg, 0.22F), ink, mark, shines};
    case TerrainStyle::cord:
        return {Material::cord, bg, fg};
    case TerrainStyle::beam:
        return {Material::beam, terrain.sky ? rgb(*terrain.sky) : bg, fg,
                figure != nullptr ? mark : screen::Shape{}, shines};
    case TerrainStyle::cloud:
        return {.color = fg};
    case TerrainStyle::fitting:
        break;
    }
    return {terrain.bg && figure == nullptr ? Material::earth : Material::none, mix(bg, fg, 0.12F), ink,
            glyph, shines};
}

screen::TerrainLook glyph_look(const Terrain& terrain, Rgb fg, std::optional<Rgb> bg) {
    constexpr Rgb bare_ground{44, 40, 40};
    const bool is_wall = !terrain.is_passable && !terrain.is_transparent;
    Rgb paper = bg ? *bg : is_wall ? mix(fg, {}, 0.62F) : bare_ground;
    if (terrain.footing != Footing::chasm) {
        paper = relit(mix(paper, bare_ground, 0.15F), std::max(lightness_of(paper), is_wall ? 0.22F : 0.15F));
    }
    const bool shines = is_important(terrain) || terrain.glow.radius > 0;
    return {Material::flat,
            paper,
            screen::readable(fg, paper, shines ? screen::readable_contrast : 2.6F),
            {.glyph = screen::printable(glyph_of(terrain))},
            shines};
}

}  // namespace wickdelve::ui
