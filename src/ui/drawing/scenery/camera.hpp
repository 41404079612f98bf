// Which part of the map shows, and how large. It keeps the player in the middle, leans and then pulls back to
// hold what matters, and glides from one framing to the next.
#pragma once

#include <optional>
#include <vector>

#include <wickdelve/grid/point.hpp>

#include "screen/input.hpp"
#include "screen/shape.hpp"

namespace wickdelve::ui {

constexpr screen::Spot spot_of(Point at) {
    return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

/// What is asked of the camera. Rectangles are in pixels, and points in tiles.
struct CameraShot {
    Rect area;
    Rect open;  ///< the part of the area that nothing covers
    int tile = 1;
    int least_tile = 1;
    screen::Spot centre;
    std::vector<Point> held;        ///< the most important first. It pulls back for these
    std::vector<Point> welcome;     ///< and only leans for these
    std::optional<Point> map_size;  ///< if it is to stop at the map's edges
};

struct Framing {
    screen::Spot centre;  ///< the place on the map that is in the middle of the area
    float tile = 1;

    friend bool operator==(Framing, Framing) = default;
};

/// Where the camera would come to rest. Its tiles are no larger than `most_tile`.
Framing frame_shot(const CameraShot& shot, int most_tile);

class Camera {
public:
    /// Moves on towards the shot or, if it does not glide, is there at once.
    void follow(const CameraShot& shot, screen::Time now, bool glides);

    /// The next shot is a new scene, with nothing to glide from.
    void cut() { shown_.reset(); }

    [[nodiscard]] bool is_moving() const { return shown_ != goal_; }
    [[nodiscard]] int tile() const;
    [[nodiscard]] int settled_tile() const { return static_cast<int>(goal_.tile); }

    /// The pixel at the top left of the map's first tile.
    [[nodiscard]] Point origin() const;

private:
    std::optional<Framing> shown_;
    Framing goal_;
    Rect area_;
    int asked_tile_ = 0;
    screen::Time moved_at_ = 0;
};

}  // namespace wickdelve::ui
