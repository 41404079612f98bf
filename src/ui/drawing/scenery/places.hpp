// The terrain and the light of the tiles that the camera shows.
#pragma once

#include "screen/artwork.hpp"
#include "ui/settings.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// Fills in the scenery's places and looks, and the halos of what glows.
void describe_places(screen::Scenery& scenery, const View& view, Rect tiles, MapLook look);

}  // namespace wickdelve::ui
