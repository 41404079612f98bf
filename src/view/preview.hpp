// What a command will do, as far as the player can tell. It uses the same mechanics as the rules.
#pragma once

#include "mechanics/aiming.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve {

struct Preview {
    struct Hit {
        Point at;
        Amount damage;  ///< from the blow or the effects themselves, before anything that they set off
    };

    std::vector<Point> path;
    std::vector<Point> area;  ///< every cell that an effect or a blow takes in
    std::vector<Hit> hits;    ///< on the creatures that the player knows of, the player too
    bool is_certain = true;   ///< false if it crosses cells that the player cannot see
};

Preview preview(const View& view, const Command& command);

/// How an aimed command flies and how far; none for a command that takes no target.
struct Aiming {
    Aim aim = Aim::self;
    int range = 0;
};
std::optional<Aiming> aiming_of(const View& view, const Command& command);

/// The way that an aimed command flies over the floor as the player knows it. Empty for any other.
Shot shot_of(const View& view, const Command& command);

/// The same command, aimed at `target`.
Command aimed_at(Command command, Point target);

/// The known harm that the command walks into, as a phrase such as "the chasm"; none if there is none.
/// Marked cells count, and so does gas that the open lantern would ignite.
std::optional<std::string> harm_in(const View& view, const Command& command);

/// What would harm the player, as equipped and lit now, on a cell of the map. Null if nothing would.
const Terrain* harmful_terrain(const View& view, Point at);

/// The monster that has marked the cell for an attack, or null.
const MonsterView* marker_of(const View& view, Point at);

/// Whom the player's weapon strikes on a move by `step`.
Blow blow_for_move(const View& view, Point step);

/// The floor as the player remembers it. Unknown cells count as open.
Obstacles known_obstacles(const View& view);

}  // namespace wickdelve
