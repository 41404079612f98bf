// Lines of sight and light, and so who can see what.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Casts the player's lines again.
void cast_sight(Play& play);

/// Casts the player's lines and every light near enough to matter.
void cast_light(Play& play);

/// Lines are symmetric, so this is also whether the cell has a line to the player.
bool has_line(const Play& play, Point at);

bool has_line_to_lantern(const Play& play, Point at);
bool lantern_falls_on(const Play& play, Point at);
std::vector<Point> cells_in_lantern_light(const Play& play);

/// It is open, and its light is of a kind that monsters see.
bool is_lantern_noticeable(const Play& play);

bool is_in_glare(const Play& play, Point at);

/// By anything but the lantern.
bool has_own_light(const Play& play, Point at);
bool is_lit(const Play& play, Point at);

/// By the sky or by terrain: not by a flash or a creature.
bool has_steady_light(const Play& play, Point at);

/// In the light of a lamp or a brazier.
bool is_in_haven(const Play& play, Point at);

/// The light on a cell that the player has a line to, as the player sees it.
Color light_seen_at(const Play& play, Point at);

class Eyesight {
public:
    explicit Eyesight(const Actor& watcher);

    /// Along a clear line, a cell that is or is not lit.
    [[nodiscard]] bool makes_out(Point at, bool is_lit) const {
        return is_blind_ ? steps_between(from_, at) <= 1 : is_lit || within_radius(from_, at, night_reach_);
    }

private:
    Point from_;
    bool is_blind_;
    int night_reach_;
};

bool player_sees(const Play& play, Point at);

}  // namespace wickdelve
