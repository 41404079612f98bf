#include "rules/actors/statuses.hpp"

#include "mechanics/mended_rules.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

template <class Test>
void end_statuses(Play& play, Actor& actor, Test has_ended) {
    for (const ActiveStatus& active : actor.statuses) {
        if (actor.is_player() && has_ended(active)) {
            say(play, Tone::faint, "You are no longer " + play.pack[active.status].name + ".");
        }
    }
    if (std::erase_if(actor.statuses, has_ended) > 0) {
        sum_traits(play, actor);
        test_footing(play, actor);
    }
}

/// Whether the status would stun or hold a guardian.
bool would_lock_guardian(const Play& play, const Actor& actor, StatusId status) {
    const std::vector<Flag>& flags = play.pack[status].traits.flags;
    return mended::guardians_cannot_be_locked(play.pack) && is_guardian(play, actor) &&
           (std::ranges::contains(flags, Flag::stunned) || std::ranges::contains(flags, Flag::held));
}

}  // namespace

void inflict(Play& play, Actor& actor, StatusId status, int turns) {
    const Pack& pack = play.pack;
    const auto keeps_it_off = [&](const ActiveStatus& other) {
        return std::ranges::contains(pack[other.status].cancels, status);
    };
    if (turns == 0 || actor.traits.is_immune_to(status) ||
        std::ranges::any_of(actor.statuses, keeps_it_off)) {
        return;
    }
    if (would_lock_guardian(play, actor, status)) {
        if (actor.free_turns_owed > 0) {
            report(play, actor, Tone::plain, "will not be " + pack[status].name + " again so soon");
            return;
        }
        actor.free_turns_owed = mended::guardian_free_turns;
    }
    const auto held = std::ranges::find(actor.statuses, status, &ActiveStatus::status);
    if (held != actor.statuses.end()) {
        held->turns = std::max(held->turns, turns);
        return;
    }
    actor.statuses.push_back({status, turns});
    if (!pack[status].traits.triggers.empty() || pack[status].traits.gives) {
        actor.ailed_by = play.culprit;
    }
    sum_traits(play, actor);
    if (actor.has(Flag::stunned)) {
        actor.wind_up.reset();
    }
    if (actor.is_player()) {
        say(play, pack[status].is_harmful ? Tone::warning : Tone::plain,
            "You are " + pack[status].name + ".");
    } else if (pack[status].is_harmful) {
        report(play, actor, Tone::plain, "is " + pack[status].name);
    }
    end_statuses(play, actor, [&](const ActiveStatus& other) {
        return std::ranges::contains(pack[status].cancels, other.status);
    });
}

void cure(Play& play, Actor& actor, StatusId status) {
    end_statuses(play, actor, [&](const ActiveStatus& active) {
        return status ? active.status == status : play.pack[active.status].is_harmful;
    });
}

void wear_off_statuses(Play& play, Actor& actor) {
    for (ActiveStatus& active : actor.statuses) {
        --active.turns;
    }
    end_statuses(play, actor, [](const ActiveStatus& active) { return active.turns <= 0; });
}

}  // namespace wickdelve
