// What is in view, as the sidebar and the strip list it.
#pragma once

#include "screen/canvas.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// One row of the list. Things that would read the same share it.
struct Listing {
    screen::Phrase icon;
    std::string name;
    screen::Phrase state;
    Point at;
    const Figure* figure = nullptr;
    int count = 1;

    /// "rat ×2"
    [[nodiscard]] std::string label() const;
};

/// Its figure, in a box of cells.
void draw_figure(screen::Canvas& canvas, Rect box, const Listing& listing);

/// The monster that gets the most room: one that is about to strike, or else the nearest. Null if there is
/// none.
const MonsterView* foremost(const View& view);
Listing listing_of(const Pack& pack, const MonsterView& monster);

/// The other monsters, and then the items and the terrain, nearest first.
std::vector<Listing> other_listings(const View& view);

/// A row's hotspot is "look" and its bearing, as the text interface would type it.
std::string look_button(const View& view, Point at);

/// The cell that such a hotspot is about.
std::optional<Point> tile_of_button(const View& view, std::string_view button);

}  // namespace wickdelve::ui
