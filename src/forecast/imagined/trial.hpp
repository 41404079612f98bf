// One imagined turn, played with one kind of luck.
#pragma once

#include <functional>

#include "forecast/imagined/imagination.hpp"
#include "forecast/outcome.hpp"
#include "rules/player/actions.hpp"

namespace wickdelve {

/// What is to be tried. Its points are those of the imagined world.
struct Plan {
    std::function<ActionCost(Play&)> act;  ///< the player's half of the turn
    std::optional<Point> steps_to;

    /// If there are any, fires and monsters outside these are left out, and so are the changes to cells.
    std::vector<Rect> scope;
};

Plan plan_for(const Imagination& imagination, const Command& command);

/// The player is on the cell when the world takes its turn, as if by a step, or by staying where they are.
Plan plan_to_stand(Point at);

struct Trial {
    Outcome outcome;
    Foresight foresight;
    bool picks_matter = false;  ///< something was picked before the turn's last round
};

/// `ailing` is what `harm_of_ailments` gives.
Trial try_out(Imagination& imagination, const Plan& plan, const Luck& luck, Amount ailing);

/// What the statuses that the player has now will do, if they are left to run.
Amount harm_of_ailments(Imagination& imagination);

/// Its statuses tick and wear off, and nothing else happens.
void suffer_statuses(Play& play, Actor& actor);

}  // namespace wickdelve
