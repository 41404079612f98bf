#include "ui/drawing/scenery/camera.hpp"

#include <cmath>

namespace wickdelve::ui {
namespace {

using screen::Spot;

/// The room between the middle of a held tile and the edge of the picture, in tiles: the least, and the best.
constexpr float tight_margin = 0.6F;
constexpr float easy_margin = 1.8F;

/// It pulls back in a few fixed steps, so that it does not breathe with every move of a monster.
constexpr float pull_back_step = 0.86F;

/// In this time a glide covers about two thirds of the way that is left.
constexpr float glide_ms = 75;
constexpr screen::Time first_glide_frame_ms = 16;

struct Bounds {
    Spot least;
    Spot most;

    [[nodiscard]] Bounds with(Point at) const {
        const Spot spot = spot_of(at);
        return {{std::min(least.x, spot.x), std::min(least.y, spot.y)},
                {std::max(most.x, spot.x), std::max(most.y, spot.y)}};
    }

    [[nodiscard]] bool fits(Rect open, int tile) const {
        const auto pixels = [tile](float span) {
            return (span + (2 * tight_margin)) * static_cast<float>(tile);
        };
        return pixels(most.x - least.x) <= static_cast<float>(open.width) &&
               pixels(most.y - least.y) <= static_cast<float>(open.height);
    }
};

/// Along one axis. `before` and `after` are how far the open part reaches from the middle of the area, in
/// tiles.
float centre_holding(float wanted, float least, float most, float before, float after) {
    const float margin = std::min(easy_margin, (before + after - (most - least)) / 2);
    return std::min(std::max(wanted, most + margin - after), least - margin + before);
}

/// A map that is smaller than the area is centred.
float centre_within(float wanted, int size, float half_area) {
    const float middle = static_cast<float>(size - 1) / 2;
    const float slack = std::max((static_cast<float>(size) / 2) - half_area, 0.0F);
    return std::clamp(wanted, middle - slack, middle + slack);
}

Spot middle_of(Rect area) {
    return spot_of({area.x, area.y}) + (spot_of({area.width, area.height}) * 0.5F);
}

}  // namespace

Framing frame_shot(const CameraShot& shot, int most_tile) {
    const Spot first = shot.held.empty() ? shot.centre : spot_of(shot.held.front());
    Bounds bounds{first, first};
    int tile = std::min(shot.tile, most_tile);
    const auto hold = [&](const std::vector<Point>& points, int smallest) {
        for (const Point at : points) {
            bounds = bounds.with(at).fits(shot.open, smallest) ? bounds.with(at) : bounds;
        }
    };
    hold(shot.held, std::min(shot.least_tile, tile));
    while (tile > shot.least_tile && !bounds.fits(shot.open, tile)) {
        tile = std::max(static_cast<int>(static_cast<float>(tile) * pull_back_step), shot.least_tile);
    }
    hold(shot.welcome, tile);

    const float per_pixel = 1 / static_cast<float>(tile);
    Spot centre = shot.centre;
    if (shot.map_size) {
        const Spot half = spot_of({shot.area.width, shot.area.height}) * (per_pixel / 2);
        centre = {centre_within(centre.x, shot.map_size->x, half.x),
                  centre_within(centre.y, shot.map_size->y, half.y)};
    }
    const Spot before = (middle_of(shot.area) - spot_of({shot.open.x, shot.open.y})) * per_pixel;
    const Spot after = (spot_of({shot.open.width, shot.open.height}) * per_pixel) - before;
    if (shot.map_size) {
        // Nothing lies past the edge to leave room for.
        const float spare = easy_margin - 0.5F;
        const Spot last = spot_of(*shot.map_size) - Spot{1 + spare, 1 + spare};
        bounds = {{std::max(bounds.least.x, spare), std::max(bounds.least.y, spare)},
                  {std::min(bounds.most.x, last.x), std::min(bounds.most.y, last.y)}};
    }
    return {{centre_holding(centre.x, bounds.least.x, bounds.most.x, before.x, after.x),
             centre_holding(centre.y, bounds.least.y, bounds.most.y, before.y, after.y)},
            static_cast<float>(tile)};
}

void Camera::follow(const CameraShot& shot, screen::Time now, bool glides) {
    // Once it has pulled back, it stays back until there is nothing left to hold but the player.
    const bool stays_back = shown_ && shot.held.size() > 1 && shot.tile == asked_tile_ &&
                            shot.area == area_ && settled_tile() >= shot.least_tile;
    const screen::Time passed = is_moving() ? now - moved_at_ : first_glide_frame_ms;
    goal_ = frame_shot(shot, stays_back ? settled_tile() : shot.tile);
    if (!glides || !shown_ || shot.area != area_) {
        shown_ = goal_;
    }
    area_ = shot.area;
    asked_tile_ = shot.tile;
    moved_at_ = now;

    const float left = std::exp(-static_cast<float>(passed) / glide_ms);
    Spot behind = (shown_->centre - goal_.centre) * left;
    // However fast the player travels, the camera is never so far behind as to lose them.
    const float most_behind =
        static_cast<float>(std::min(shot.open.width, shot.open.height)) / goal_.tile / 4;
    behind = {std::clamp(behind.x, -most_behind, most_behind),
              std::clamp(behind.y, -most_behind, most_behind)};
    const float too_large = (shown_->tile - goal_.tile) * left;
    const bool has_arrived = std::hypot(behind.x, behind.y) * goal_.tile < 1 && std::abs(too_large) < 0.5F;
    shown_ = has_arrived ? goal_ : Framing{goal_.centre + behind, goal_.tile + too_large};
}

int Camera::tile() const {
    return static_cast<int>(std::lround(shown_.value_or(goal_).tile));
}

Point Camera::origin() const {
    const Spot corner =
        middle_of(area_) - ((shown_.value_or(goal_).centre + Spot{0.5F, 0.5F}) * static_cast<float>(tile()));
    return {static_cast<int>(std::lround(corner.x)), static_cast<int>(std::lround(corner.y))};
}

}  // namespace wickdelve::ui
