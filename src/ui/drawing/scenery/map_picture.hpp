// The map as scenery, for a platform with pixels. Its only source is the View, so it can give no secret away.
#pragma once

#include "screen/artwork.hpp"
#include "ui/drawing/map.hpp"
#include "ui/drawing/scenery/camera.hpp"
#include "ui/drawing/scenery/motion.hpp"
#include "ui/settings.hpp"

namespace wickdelve::ui {

class Ui;

/// Rectangles are in cells.
struct MapRequest {
    Rect area;
    Rect open;  ///< the part of it that no log or tip covers
    MapLook look = MapLook::tiles;
    std::optional<Point> focus;  ///< a tile that matters more than the player
    bool shows_whole_floor = false;
    const Highlights& highlights;
};

class MapPicture {
public:
    /// A turn has passed: what was last drawn is what it fades from.
    void witness(const Events& events);

    /// The canvas must have artwork. Returns where the tiles went.
    Viewport draw(const Ui& ui, screen::Canvas& canvas, const View& view, const Motion& motion,
                  const MapRequest& request);

private:
    struct Exposures {
        Point first;
        Grid<screen::Exposure> tiles;
    };

    void fade_in(screen::Scenery& scenery, float progress);

    Camera camera_;
    Exposures drawn_;
    Exposures before_;
};

}  // namespace wickdelve::ui
