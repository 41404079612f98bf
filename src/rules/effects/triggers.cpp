#include "rules/effects/triggers.hpp"

#include "rules/actors/actor.hpp"
#include "rules/effects/blame.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/trace.hpp"
#include "rules/record/deeds.hpp"

namespace wickdelve {

void trigger(Play& play, const Actor& actor, Moment moment, const TriggerContext& context) {
    if (actor.is_player()) {
        note_deeds(play, moment, context.other, context.element);
    }
    for (const Traits* traits : actor.traits.parts) {
        for (const Trigger& each : traits->triggers) {
            const bool is_due = each.on == moment && play.world.turn % each.every == 0 &&
                                (!each.element || each.element == context.element);
            play.work_left -= is_due ? static_cast<int>(each.when.size()) : 0;
            if (!is_due || play.work_left < 0) {
                continue;
            }
            const bool fires =
                conditions_hold(play, each.when, &actor, context.other) && play.chance(each.chance);
            if (play.trace != nullptr) {
                add_to_trace(play, {.trigger = &each, .traits = traits, .happened = fires}, each.when, &actor,
                             context.other);
            }
            if (!fires) {
                continue;
            }
            if (context.at) {
                follow_with(play, each.effects, caused_by_part(play, actor, traits), *context.at);
            } else {
                follow_with(play, each.effects, caused_by_part(play, actor, traits),
                            context.other != nullptr ? *context.other : actor);
            }
        }
    }
}

}  // namespace wickdelve
