// Sets off the triggers in a creature's traits.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

struct TriggerContext {
    const Actor* other = nullptr;
    std::optional<Point> at;  ///< the target, where there is no other creature
    ElementId element;
};

/// Conditions are judged now; the effects wait for `settle`.
void trigger(Play& play, const Actor& actor, Moment moment, const TriggerContext& context = {});

}  // namespace wickdelve
