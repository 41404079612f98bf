// The picture of any View: map, sidebar, log and hints. Play, replays and the last screens all draw it.
#pragma once

#include "ui/drawing/animation.hpp"
#include "ui/drawing/layout.hpp"
#include "ui/drawing/log.hpp"
#include "ui/drawing/map.hpp"
#include "ui/drawing/scenery/map_picture.hpp"
#include "ui/page.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {

/// What a page adds to the picture.
struct Overlays {
    std::vector<KeyHint> hints;
    std::string caption;  ///< at the foot of the sidebar
    screen::Text status;  ///< in place of the terrain sentence
    Highlights highlights;
    std::optional<Point> centre;  ///< of the viewport, if not the player
    std::optional<Point> focus;   ///< what a camera must hold, even before the player
    screen::Text tip;             ///< over the map
};

class PlayScreen {
public:
    /// Logs and speaks the messages and starts the animation. `view` is as the events left it.
    void witness(Ui& ui, const View& view, const Events& events);

    /// The same, but the messages before these stay fresh, as along a walk.
    void add_to_turn(Ui& ui, const View& view, const Events& events);

    void draw(const Ui& ui, screen::Canvas& canvas, const View& view, const Overlays& overlays = {});

    /// The title and the lines.
    [[nodiscard]] screen::Words words(const View& view) const;

    /// As last drawn.
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }

    /// The tile under a gesture, if it is on the map. A finger that only just misses a monster means the
    /// monster.
    [[nodiscard]] std::optional<Point> tile_meant(const View& view, const Gesture& gesture) const;

    Log log;
    bool shows_whole_floor = false;  ///< until the next turn
    Animation animation;  ///< a page passes on its `wake_at`, and calls `skip` when it is interrupted

private:
    /// `open` is the part of the map's area that will not be covered.
    void draw_map(const Ui& ui, screen::Canvas& canvas, const View& view, const Overlays& overlays,
                  Rect open);

    MapPicture picture_;
    std::vector<Danger> red_cells_;  ///< too dear to work out for every frame
    Layout layout_;
    Viewport viewport_;
};

}  // namespace wickdelve::ui
