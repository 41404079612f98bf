// The picture of a win: the goal catches, and its light climbs through each floor to the town.
#pragma once

#include "content/model/map.hpp"
#include "content/model/pack.hpp"
#include "ui/menus/town/skyline.hpp"

namespace wickdelve::ui {

/// A floor as the light finds it. It spreads from the way down, along the passages.
class ClimbedFloor {
public:
    ClimbedFloor(const Pack& pack, const Map& map, screen::Rgb hue, std::string caption);

    [[nodiscard]] const std::string& caption() const { return caption_; }
    [[nodiscard]] Point size() const { return {spots_.width(), spots_.height()}; }
    [[nodiscard]] Point way_up() const { return way_up_; }
    [[nodiscard]] Point way_down() const { return way_down_; }

    /// `flooded` goes from 0, when it is dark, to 1.
    void draw(Sketch& sketch, screen::Spot corner, float tile, float flooded) const;

private:
    struct Place {
        int steps = -1;  ///< from the way down. Solid rock has none
        screen::Rgb cold;
        screen::Rgb warm;
    };

    std::string caption_;
    Grid<Place> spots_;
    Point way_up_;
    Point way_down_;
    int most_steps_ = 1;
};

/// The moment that is drawn.
struct Climb {
    std::span<const ClimbedFloor> floors;  ///< the deepest first
    Skyline town;
    int town_rows = 0;
    float fire = 0;     ///< from 0, while the goal is cold, to 1
    float height = 0;   ///< 0 at the goal, 1 at the deepest floor, and one past the last at the town
    float seconds = 0;  ///< moves the flames
};

void draw_climb(screen::Canvas& canvas, Rect box, const Climb& climb);

}  // namespace wickdelve::ui
