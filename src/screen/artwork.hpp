// The pictures that lie under the text, and show through the cells that are marked `shows_artwork`.
// It says what is where, and holds no pixels: src/paint turns it into those.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "screen/screen.hpp"
#include "screen/shape.hpp"

namespace wickdelve::screen {

enum class Material : std::uint8_t {
    none,    ///< only the look's shape is drawn
    flat,    ///< a square of one colour
    paving,  ///< these two fill their tile
    planks,
    masonry,  ///< these five have a top, and a face where the tile to the south is open
    rock,
    foliage,
    glazing,
    drips,
    shade,    ///< what walls cast on the floor beside them
    cobbles,  ///< these have a shore wherever they do not join
    earth,
    growth,
    liquid,
    depths,
    ice,
    chasm,
    flame,
    cord,  ///< these two are a line from the middle of the tile to each side that joins
    beam,
};

/// How one kind of terrain is drawn.
struct TerrainLook {
    Material material = Material::none;
    Rgb color;
    Rgb accent;  ///< of its shape, its ripples or its blades
    Shape shape;
    bool stands_out = false;  ///< its shape keeps its colour in any light

    friend bool operator==(const TerrainLook&, const TerrainLook&) = default;
};

/// One layer of a tile.
struct Coat {
    std::uint16_t look = 0;     ///< an index into `Scenery::looks`. The first draws nothing
    std::uint8_t joins = 0xFF;  ///< a bit for each of `eight_directions` in which it carries on

    friend bool operator==(Coat, Coat) = default;
};

/// How well a tile shows. The shares are 0 or 255, but for the moment in which one turn fades into the next.
struct Exposure {
    Rgb light;
    std::uint8_t lit = 0;
    std::uint8_t seen = 0;
    std::uint8_t known = 0;

    friend bool operator==(Exposure, Exposure) = default;
};

struct Place {
    std::array<Coat, 5> coats;  ///< from the bottom up
    Exposure exposure;
    Rgb cloud;
    std::uint8_t cloud_density = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

/// Positions are in tiles, and a whole number is the middle of a tile.
struct Sprite {
    Shape shape;  ///< if blank, a plain bar that is `size` wide and `height` high
    Spot at;
    Rgb color;
    float size = 1;
    float height = 0;
    float opacity = 1;
    float flash = 0;  ///< 1 is all white
    bool is_outlined = true;

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

/// Light in the air, which means nothing to the rules: a flame's halo, a blast.
struct Halo {
    Spot at;
    Rgb color;
    float radius = 1;
    float strength = 1;
    bool is_ring = false;

    friend bool operator==(const Halo&, const Halo&) = default;
};

/// The map, as things at places with light and time.
struct Scenery {
    Rect area;             ///< in pixels
    Point origin;          ///< the pixel at the top left of the map's first tile
    int tile = 1;          ///< in pixels
    int settled_tile = 1;  ///< what `tile` will be when the camera comes to rest

    Point first;  ///< the tile that `places` begins with. They reach a little way past `area`
    Grid<Place> places;
    std::vector<TerrainLook> looks;
    std::vector<Halo> halos;
    std::vector<Sprite> sprites;  ///< from the bottom up. They lie over the terrain, and take no light

    Rgb hue;                   ///< of what is remembered, and of the dark beyond it
    float seconds = 0;         ///< moves flames and clouds
    float flicker = 0;         ///< from 0, for a steady light, to 1
    float dread = 0;           ///< from 0 to 1
    float wound = 0;           ///< from 0 to 1: red at the edges
    float dimming = 0;         ///< 1 leaves nothing of the picture
    bool is_overview = false;  ///< what is remembered is what matters, and is drawn brighter
    bool is_high_contrast = false;

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

/// A shape in a box of cells.
struct Icon {
    Rect box;
    Shape shape;
    Rgb color;
    Rgb paper;

    friend bool operator==(const Icon&, const Icon&) = default;
};

/// A picture made of dots, which are stretched to fill a box of cells.
struct Illustration {
    Rect box;
    Grid<Rgb> dots;

    friend bool operator==(const Illustration&, const Illustration&) = default;
};

struct Artwork {
    Point grid;               ///< the screen's size in cells
    int cell_pixels = 0;      ///< a cell's width. It is twice as high
    bool has_figures = true;  ///< false where the player has chosen glyphs
    std::optional<Scenery> scenery;
    std::vector<Illustration> illustrations;
    std::vector<Icon> icons;

    friend bool operator==(const Artwork&, const Artwork&) = default;
};

}  // namespace wickdelve::screen
