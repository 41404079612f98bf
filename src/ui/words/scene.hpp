// The play screen for someone who cannot see it.
#pragma once

#include "view/view.hpp"

namespace wickdelve::ui {

/// Whether the floor goes by a number, and not by its name alone.
bool has_number(const View& view);

/// "Floor 4 of 12", or nothing on a floor that has no number.
std::string floor_text(const View& view);
const std::string& region_of(const View& view);

bool is_low_on_oil(const View& view);

/// Whether a fast player's next step gives the world a turn: "next step is free". Else empty.
std::string pace_note(const View& view);

struct TerrainInView {
    TerrainId terrain;
    Point nearest;
};

/// In sight, or one of two stairs of which the other is.
bool is_as_good_as_seen(const View& view, Point at);

/// Each kind of terrain in sight that passes the test, nearest first.
std::vector<TerrainInView> terrain_in_view(const View& view, bool (*is_wanted)(const Terrain&));

/// Health, light, and each monster by direction and distance: what a turn's decision rests on.
std::string condition_line(const View& view);
std::vector<std::string> danger_lines(const View& view);

/// Those, and the items, the terrain and the ways to go.
std::vector<std::string> scene_lines(const View& view);

}  // namespace wickdelve::ui
