// Effects that reach beyond what they are aimed at: to every cell with a tag, to another map, or to the end
// of the run.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// The cells of this floor whose terrain has the tag, row by row.
std::vector<Point> cells_tagged(Play& play, TagId tag);

bool is_on_map(const Play& play, MapId map);

void change_far_map(Play& play, MapId map, TagId on_tag, TerrainId terrain);

/// Lays the terrain that has been placed on this floor from elsewhere.
void lay_far_changes(Play& play);

/// Takes the player to `Play::destination`.
void go_to_destination(Play& play);

void end_run_with(Play& play, EndingId ending);

}  // namespace wickdelve
