// Carries out the workshop's orders, and remembers each turn so that it can be gone back to after any edit.
#pragma once

#include <deque>

#include "app/preview.hpp"
#include "run/run.hpp"

namespace wickdelve::app {

struct Session;

struct Preview {
    /// A world as it was, in the pack as it was, and the command that was then given.
    struct Moment {
        std::shared_ptr<const Pack> pack;
        Origin origin;
        World world;
        std::optional<Command> command;
    };

    std::deque<Moment> moments;
    std::size_t now = 0;               ///< one past the last, unless the run has been rewound
    std::optional<std::string> trace;  ///< of the turn that led to now, once it has been worked out
};

void steer_preview(Session& session, Preview& preview, const Steering& order);

/// The turn, the place on the rewind bar and the last turn's trace, as JSON.
std::string position_json(const Session& session, Preview& preview);

}  // namespace wickdelve::app
