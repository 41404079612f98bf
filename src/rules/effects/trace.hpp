// Notes each trigger and effect that a command comes to, when `Game::trace` asks. It changes nothing.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Of a trigger or an effect. Its pointers are into the pack.
struct TraceStep {
    const Trigger* trigger = nullptr;
    const Traits* traits = nullptr;  ///< that the trigger is in
    const Effect* effect = nullptr;
    bool happened = false;
    const Condition* unmet = nullptr;  ///< if it did not happen and none is, its chance failed
    std::string source;
    std::string target;
};

/// Fills in the step's names and its unmet condition. `self` and `other` are those that `when` was asked of.
void add_to_trace(Play& play, TraceStep step, const Conditions& when, const Actor* self, const Actor* other);

}  // namespace wickdelve
