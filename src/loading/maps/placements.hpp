// Puts what a map's file lists on its cells: items, monsters, exits, signs and colours.
#pragma once

#include <functional>

#include "loading/maps/map_file.hpp"
#include "loading/maps/palette.hpp"

namespace wickdelve {

std::string no_room_warning(std::string_view monster, Point cell);

/// What does not fit is left out, with a warning. `has_room` says whether a monster can stand on a cell.
void place_things(MapContext& context, const MapFile& file, const std::function<bool(Point)>& has_room,
                  Map& map);

}  // namespace wickdelve
