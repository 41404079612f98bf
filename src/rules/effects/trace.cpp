#include "rules/effects/trace.hpp"

#include "rules/actors/actor.hpp"

namespace wickdelve {

void add_to_trace(Play& play, TraceStep step, const Conditions& when, const Actor* self, const Actor* other) {
    constexpr std::size_t most_steps = 2000;
    if (play.trace->size() >= most_steps) {
        return;
    }
    const auto name_of = [&](const Actor& actor) {
        return actor.is_player() ? "the player" : play.pack[actor.kind].name;
    };
    step.source = self != nullptr ? name_of(*self) : step.source;
    step.target = other != nullptr && other != self ? name_of(*other) : "";
    for (const Condition& condition : when) {
        if (step.unmet == nullptr && !conditions_hold(play, {condition}, self, other)) {
            step.unmet = &condition;
        }
    }
    play.trace->push_back(std::move(step));
}

}  // namespace wickdelve
