// How a pack looks in tiles. No rule reads it and it is outside the pack's hash, so it can change without
// disturbing a run. All of it is optional: what has no figure is drawn as its glyph.
#pragma once

#include <memory>
#include <optional>

#include "content/model/pack.hpp"

namespace wickdelve {

/// A shape in one colour. content/figures/rasterize.hpp turns it into pixels.
struct Figure {
    std::shared_ptr<const std::string> outline;  ///< SVG path data, which is fitted to a square
    int size = 100;                              ///< how much of the square it fills, as a percentage
    bool is_mirrored = false;
    std::optional<Color> color;  ///< in place of the thing's own
    std::uint32_t key = 0;       ///< a hash of the shape, to cache its pixels by. Never 0
};

/// How a terrain fills its cells. Its figure, if it has one, goes on top.
/// - `wall`, of laid blocks, and `rock`: a solid mass that joins its like, with a top and a face.
/// - `floor`, of slabs, `cobbles` and `earth`: level ground. Its figure is a faint mark on it.
/// - `liquid`, `ice` and `chasm`: a sheet that joins its like, with a shore.
/// - `planks`: boards, as of a bridge or a deck.
/// - `cloud`: translucent. `flame`: moves, and gives its own light.
/// - `growth`: plants or litter, whose figure is scattered on the floor.
/// - `fitting`: an object that stands on the floor, as a door or a brazier does.
/// - `hedge`, `glass` and `smooth`: as `wall`, but leafy, gleaming, or run with drips.
/// - `cord` and `beam`: a line that joins its like. A cord lies on the floor, and a beam shines.
WICKDELVE_ENUM(TerrainStyle, wall, rock, floor, cobbles, earth, liquid, ice, chasm, planks, cloud, flame,
               growth, fitting, cord, beam, hedge, glass, smooth)

/// The bed of sound under a region.
struct Soundscape {
    Bounded<40, 400> hum = 82;              ///< in hertz
    Percent draught = 30;                   ///< from a rumble to a hiss
    std::vector<Bounded<100, 4000>> notes;  ///< in hertz. Now and then one of them sounds
    Bounded<10, 1000> rings = 200;          ///< the milliseconds in which a note fades to a third
    WICKDELVE_FIELDS(hum, draught, notes, rings)
};

struct Art {
    template <class T>
    using ById = std::vector<std::optional<T>>;  ///< by index. It may be shorter than the pack's table

    ById<Figure> monsters;
    ById<Figure> items;
    ById<Figure> families;
    ById<Figure> boons;
    ById<Figure> callings;
    ById<Figure> statuses;
    ById<Figure> terrain;
    ById<TerrainStyle> styles;      ///< by terrain
    ById<Color> hues;               ///< for each of the pack's floors
    ById<Soundscape> sounds;        ///< likewise
    std::optional<Figure> lantern;  ///< when it has been set down
    std::optional<Figure> emblem;   ///< on the title
};

// Each is null for a thing that has no figure, and for no thing.
const Figure* figure_of(const Pack& pack, MonsterId id);
/// Its own, or else its family's. An item that the player has not identified must show its family's.
const Figure* figure_of(const Pack& pack, ItemId id);
const Figure* figure_of(const Pack& pack, FamilyId id);
const Figure* figure_of(const Pack& pack, BoonId id);
const Figure* figure_of(const Pack& pack, CallingId id);
const Figure* figure_of(const Pack& pack, StatusId id);
const Figure* figure_of(const Pack& pack, TerrainId id);
const Figure* lantern_figure(const Pack& pack);
const Figure* emblem_figure(const Pack& pack);

std::optional<TerrainStyle> style_of(const Pack& pack, TerrainId id);

/// The hue of the region that a floor is in: a colour of middling lightness, to tint what is remembered.
std::optional<Color> hue_at(const Pack& pack, const FloorHeading& floor);

/// Null where the pack gives none.
const Soundscape* soundscape_at(const Pack& pack, const FloorHeading& floor);

}  // namespace wickdelve
