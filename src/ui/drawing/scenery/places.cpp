#include "ui/drawing/scenery/places.hpp"

#include <bit>

#include "mechanics/tiles.hpp"
#include "screen/color.hpp"
#include "ui/drawing/scenery/terrain_looks.hpp"
#include "ui/drawing/shading.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

using screen::Material;

constexpr screen::Rgb daylight{150, 148, 142};

/// Floors are counted within this many steps.
constexpr int floor_survey = 48;

bool is_wall_material(Material material) {
    return material == Material::masonry || material == Material::rock || material == Material::foliage ||
           material == Material::glazing || material == Material::drips;
}

bool is_floor_material(Material material) {
    return material == Material::paving || material == Material::cobbles || material == Material::earth;
}

screen::Exposure exposure_of(const View& view, const CellView& cell) {
    if (cell.knowledge != Knowledge::visible) {
        return {.known = 255};
    }
    const screen::Rgb light = view.lighting == Lighting::dark ? rgb(cell.light) : daylight;
    return {light, light == screen::Rgb{} ? std::uint8_t{0} : std::uint8_t{255}, 255, 255};
}

class PlaceMaker {
public:
    PlaceMaker(screen::Scenery& scenery, const View& view, MapLook look)
        : scenery_{scenery}, view_{view}, look_{look} {
        scenery.looks = {{}};
        if (look == MapLook::tiles) {
            for (std::size_t index = 0; index < view.pack->terrain.entries.size(); ++index) {
                terrain_.push_back(tile_look(*view.pack, {static_cast<std::uint16_t>(index)}));
            }
            count_floors();
        }
    }

    screen::Place place_at(Point at) {
        if (!is_known(at) || !view_.cells[at].tile.ground) {
            return {};
        }
        screen::Place place{.exposure = exposure_of(view_, view_.cells[at])};
        const bool has_own_colors =
            view_.cell_colors && view_.cell_colors->contains(at) && (*view_.cell_colors)[at];
        if (look_ == MapLook::glyphs || has_own_colors) {
            const Surface surface = surface_of(view_, at);
            place.coats.front().look = index_of(glyph_look(*surface.terrain, surface.fg, surface.bg));
        } else {
            lay_coats(place, at);
        }
        return place;
    }

private:
    [[nodiscard]] bool is_known(Point at) const {
        return view_.cells.contains(at) && view_.cells[at].knowledge != Knowledge::unknown;
    }

    [[nodiscard]] Material material_of(TerrainId id) const {
        return id ? terrain_[id.index].material : Material::none;
    }

    void count_floors() {
        floor_counts_.resize(terrain_.size());
        const Point corner = view_.player.position - Point{floor_survey, floor_survey};
        Rect{corner.x, corner.y, 2 * floor_survey, 2 * floor_survey}.for_each([&](Point at) {
            const TerrainId id = is_known(at) ? view_.cells[at].tile.ground : TerrainId{};
            if (is_floor_material(material_of(id)) && terrain_[id.index].shape.is_blank()) {
                ++floor_counts_[id.index];
                commonest_floor_ = count_of(id) > count_of(commonest_floor_) ? id : commonest_floor_;
            }
        });
    }

    [[nodiscard]] int count_of(TerrainId id) const { return id ? floor_counts_[id.index] : 0; }

    /// The commonest of the floors here and next to here. It is what lies under doors, pools and rarer
    /// floors.
    [[nodiscard]] TerrainId floor_under(Point at) const {
        TerrainId best = view_.cells[at].tile.ground;
        for (const Point direction : eight_directions) {
            const TerrainId next =
                is_known(at + direction) ? view_.cells[at + direction].tile.ground : TerrainId{};
            best = count_of(next) > count_of(best) ? next : best;
        }
        return is_floor_material(material_of(best)) ? best : commonest_floor_;
    }

    /// Only looks that are in use are listed, so the list tells no more than the places do.
    std::uint16_t index_of(const screen::TerrainLook& look) {
        auto& looks = scenery_.looks;
        const auto index = static_cast<std::size_t>(std::ranges::find(looks, look) - looks.begin());
        if (index == looks.size()) {
            looks.push_back(look);
        }
        return static_cast<std::uint16_t>(index);
    }

    /// What is unknown is taken to be more of the same, so that no edge is drawn that may not be there.
    template <class Test>
    [[nodiscard]] std::uint8_t joins_at(Point at, Test is_alike) const {
        unsigned joins = 0;
        for (std::size_t each = 0; each < eight_directions.size(); ++each) {
            const Point next = at + eight_directions[each];
            joins |= !is_known(next) || is_alike(view_.cells[next].tile) ? 1U << each : 0U;
        }
        return static_cast<std::uint8_t>(joins);
    }

    [[nodiscard]] bool is_wall(const Tile& tile) const {
        return !tile.ground || is_wall_material(material_of(tile.ground));
    }

    /// A line runs to the known cells that carry it on. With none on one side of it, it runs out to that side
    /// too.
    [[nodiscard]] std::uint8_t line_joins_at(Point at, TerrainId id) const {
        const Pack& pack = *view_.pack;
        const auto sides_where = [&](auto test) {
            unsigned sides = 0;
            for (std::size_t side = 0; side < four_directions.size(); ++side) {
                const Point next = at + eight_directions[side];
                sides |= is_known(next) && test(view_.cells[next].tile) ? 1U << side : 0U;
            }
            return sides;
        };
        unsigned joins =
            sides_where([&](Tile tile) { return material_of(tile[pack[id].layer]) == material_of(id); });
        if (joins == 0 && pack[id].is_beam) {
            joins = sides_where([&](Tile tile) { return optic_in(pack, tile) != nullptr; });
        }
        const unsigned opposite = ((joins << 2U) | (joins >> 2U)) & 0xFU;
        return static_cast<std::uint8_t>(std::has_single_bit(joins) || pack[id].is_beam ? joins | opposite
                                                                                        : joins);
    }

    screen::Coat coat_of(Point at, TerrainId id) {
        const screen::TerrainLook& look = terrain_[id.index];
        const Material own = look.material;
        if (own == Material::cord || own == Material::beam) {
            return {index_of(look), line_joins_at(at, id)};
        }
        const auto is_alike = [&](const Tile& tile) {
            if (is_wall_material(own)) {
                return is_wall(tile);
            }
            if (is_floor_material(own) && (*view_.pack)[id].layer == Layer::ground) {
                return count_of(tile.ground) <= count_of(id);
            }
            // Water and chasms run on under a bridge, and up to a wall.
            const Material other = material_of(tile.ground);
            const bool is_sheet = (own == Material::liquid || own == Material::chasm) &&
                                  (*view_.pack)[id].layer == Layer::ground;
            return std::ranges::count(tile.layers(), id) > 0 ||
                   (is_sheet && (other == own || other == Material::planks || is_wall(tile)));
        };
        const bool has_edges = own != Material::none && own != Material::paving;
        return {index_of(look), has_edges ? joins_at(at, is_alike) : std::uint8_t{0xFF}};
    }

    /// The shallower liquid beside deep water, which the deep is drawn as sinking out of.
    [[nodiscard]] TerrainId shallows_beside(Point at, TerrainId id) const {
        if (material_of(id) != Material::liquid || (*view_.pack)[id].footing != Footing::deep) {
            return {};
        }
        for (const Point direction : eight_directions) {
            const TerrainId next =
                is_known(at + direction) ? view_.cells[at + direction].tile.ground : TerrainId{};
            if (material_of(next) == Material::liquid && (*view_.pack)[next].footing != Footing::deep) {
                return next;
            }
        }
        return {};
    }

    void lay_coats(screen::Place& place, Point at) {
        const Tile& tile = view_.cells[at].tile;
        auto& [floor, under, ground, cover, top] = place.coats;
        ground = coat_of(at, tile.ground);
        const Material material = scenery_.looks[ground.look].material;
        if (is_floor_material(material) ? ground.joins != 0xFF : !is_wall_material(material)) {
            const TerrainId id = floor_under(at);
            floor.look =
                index_of(id ? terrain_[id.index] : screen::TerrainLook{Material::cobbles, {66, 62, 58}});
        }
        if (const TerrainId shallows = shallows_beside(at, tile.ground)) {
            under = {index_of(terrain_[shallows.index]), ground.joins};
            screen::TerrainLook deep = terrain_[tile.ground.index];
            deep.material = Material::depths;
            ground = {index_of(deep), joins_at(at, [&](const Tile& other) {
                          return other.ground == tile.ground || is_wall(other);
                      })};
        }
        if (tile.cover) {
            cover = coat_of(at, tile.cover);
        }
        const std::uint8_t open = joins_at(at, [&](const Tile& other) { return !is_wall(other); });
        if (!is_wall(tile) && open != 0xFF) {
            top = {index_of({Material::shade}), open};
        }
        if (tile.air && is_cloud(*view_.pack, tile.air)) {
            place.cloud = terrain_[tile.air.index].color;
            place.cloud_density = 255;
        } else if (tile.air) {
            top = coat_of(at, tile.air);
        }
    }

    screen::Scenery& scenery_;
    const View& view_;
    MapLook look_;
    std::vector<screen::TerrainLook> terrain_;  ///< by id
    std::vector<int> floor_counts_;             ///< likewise
    TerrainId commonest_floor_;
};

/// A halo round each source of light, and a spark or two rising from each fire.
void add_glow(screen::Scenery& scenery, const View& view, Point at) {
    const screen::Spot spot{static_cast<float>(at.x), static_cast<float>(at.y)};
    for (const TerrainId id : view.cells[at].tile.layers()) {
        const Glow glow = id ? (*view.pack)[id].glow : Glow{};
        if (glow.radius == 0) {
            continue;
        }
        const bool is_fire = (*view.pack)[id].is_harmful || (*view.pack)[id].role == Role::lit_brazier;
        scenery.halos.push_back({spot, rgb(glow.color),
                                 std::min(1.0F + (0.3F * static_cast<float>(glow.radius)), 2.4F),
                                 is_fire ? 0.3F : 0.26F});
        if (is_fire && scenery.flicker > 0) {
            const float flown = scenery.seconds + (7 * grain(at, 0));
            const int number = static_cast<int>(flown);
            const float age = flown - static_cast<float>(number);
            const screen::Spot drift{(grain(at, number) - 0.5F) * (0.5F + age), -0.3F - (1.4F * age)};
            scenery.sprites.push_back({.at = spot + drift,
                                       .color = {255, 214, 120},
                                       .size = 0.06F,
                                       .height = 0.06F,
                                       .opacity = scenery.flicker * (1 - age)});
        }
    }
}

}  // namespace

void describe_places(screen::Scenery& scenery, const View& view, Rect tiles, MapLook look) {
    PlaceMaker maker{scenery, view, look};
    scenery.first = {tiles.x, tiles.y};
    scenery.places = {tiles.width, tiles.height};
    tiles.for_each([&](Point at) {
        scenery.places[at - scenery.first] = maker.place_at(at);
        if (view.sees(at) && !scenery.is_high_contrast) {
            add_glow(scenery, view, at);
        }
    });
}

}  // namespace wickdelve::ui
