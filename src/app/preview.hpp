// How the workshop steers the game that runs beside its editor. The game is a practice run under a watch.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include <wickdelve/grid/point.hpp>

namespace wickdelve {
struct Pack;
}

namespace wickdelve::app {
namespace steer {

/// The first order, and any that is to begin again. A `floor` is an index into the pack's, or negative.
struct Restart {
    std::shared_ptr<const Pack> pack;
    int seed = 1;
    int floor = -1;
};

/// Puts the player on a map's cell, or builds a vault beside them.
struct PlayFrom {
    std::string id;
    bool is_vault = false;
    Point at;
};

/// Goes back, or forward again, to before one of the turns that have been played.
struct Rewind {
    int moment = 0;
};

}  // namespace steer

using Steering = std::variant<steer::Restart, steer::PlayFrom, steer::Rewind>;

}  // namespace wickdelve::app
