// All that lies over the terrain, from the bottom up: marks on the ground, things, and what a turn throws up.
#pragma once

#include "screen/artwork.hpp"
#include "ui/drawing/map.hpp"
#include "ui/drawing/scenery/motion.hpp"
#include "ui/settings.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// What each part is drawn from, and into.
struct Staging {
    screen::Scenery& scenery;
    const View& view;
    const Motion& motion;
    screen::Time now = 0;
    MapLook look = MapLook::tiles;
    screen::Spot least;  ///< the corners of what shows and is not covered, in tiles
    screen::Spot most;

    void add(screen::Sprite sprite) const;

    /// Centred on `at`. `size` is a letter's height, in tiles.
    void write(std::string_view text, screen::Spot at, screen::Rgb color, float size,
               float opacity = 1) const;
};

screen::Shape arrow_towards(Point direction);

/// In markings.cpp: announced attacks, routes and aims; and then the cursor and the numbers that go with
/// them.
void add_ground_marks(const Staging& staging, const Highlights& highlights);
void add_top_marks(const Staging& staging, const Highlights& highlights);

/// In creatures.cpp: items, the lantern, monsters and the player; and a sign for each that is off the screen.
void add_things(const Staging& staging);
void add_edge_signs(const Staging& staging);
screen::Sprite sprite_of(const Pack& pack, MonsterId kind, screen::Spot at);

/// In effects.cpp: the dying and the backdrops of scenes; and then bolts, blasts and numbers.
void add_low_effects(const Staging& staging);
void add_high_effects(const Staging& staging);

/// How far the picture is thrown by a heavy blow, in tiles.
screen::Spot shake_of(const Motion& motion, screen::Time now);

}  // namespace wickdelve::ui
