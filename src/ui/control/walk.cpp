#include "ui/control/walk.hpp"

#include "content/own_words.hpp"

namespace wickdelve::ui {
namespace {

Advice step_for(const View& view, const Walk& walk, const Sightings& sightings) {
    switch (walk.purpose) {
    case Walk::Purpose::travel:
        return travel_to(view, walk.goal);
    case Walk::Purpose::stairs:
        return take_stairs(view);
    case Walk::Purpose::chosen_stair:
        return take_chosen_stairs(view, walk.goal);
    case Walk::Purpose::explore:
        break;
    }
    return explore_by_way_of(view, sightings.places_to_call_at(view), walk.goes_close);
}

}  // namespace

Advice next_step(const View& view, Walk& walk, Sightings& sightings) {
    constexpr int most_repeats = 2;
    walk.goes_close = walk.goes_close || (walk.steps == 0 && sightings.was_warned_off(view));
    Advice step = step_for(view, walk, sightings);
    if (!step && walk.purpose == Walk::Purpose::explore &&
        explore_by_way_of(view, sightings.places_to_call_at(view), true)) {
        sightings.note_warning_off(view);
        return std::unexpected{step.error() + " Explore again to go past."};
    }
    if (!step && walk.explores && !view.player.lantern_at && !knows_way_to(view, walk.goal)) {
        step = explore_towards(view, walk.goal).value_or(step);
    }
    if (step && std::holds_alternative<command::Descend>(*step)) {
        return std::unexpected{reworded(*view.pack, "You are on the stairs, but without your lantern.")};
    }
    if (step && walk.purpose == Walk::Purpose::explore && sightings.include_stairs() && !view.is_roaming &&
        !view.player.lantern_at && !sightings.knows_of_long_way_back()) {
        constexpr int long_way = 18;
        if (const int steps = steps_to_explore(view, sightings.places_to_call_at(view)); steps >= long_way) {
            sightings.note_long_way_back();
            return std::unexpected{
                worded(*view.pack,
                       "What is left to see is {} steps away. Explore again to go there, or take the stairs.",
                       steps)};
        }
    }
    const auto* move = step ? std::get_if<command::Move>(&*step) : nullptr;
    if (move != nullptr && ++walk.times_stepped[{view.player.position, move->dir}] > most_repeats) {
        return std::unexpected{"The way keeps changing. Wait a little, or move by hand."};
    }
    return step;
}

bool is_over(const View& view, const Walk& walk) {
    // With reduced motion a whole walk happens between two frames, where no key could stop it.
    constexpr int longest_walk = 1000;
    if (walk.steps >= longest_walk || view.player.traits.has(Flag::confused) ||
        nearest_threat(view) != nullptr) {
        return true;
    }
    if (walk.purpose == Walk::Purpose::stairs) {
        return !view.player.lantern_at && nearest_stairs(view) == view.player.position;
    }
    if (walk.purpose == Walk::Purpose::chosen_stair) {
        return !view.player.lantern_at && view.player.position == walk.goal;
    }
    return walk.purpose == Walk::Purpose::travel && view.player.position == walk.goal;
}

bool calls_for_a_halt(const Events& events, bool is_old_news) {
    const auto is_alarming = Match{
        [&](const event::Threatened&) { return !is_old_news; },
        [](const event::Arrived&) { return true; },
        [](const event::Hurt& hurt) { return hurt.is_player; },
        [](const event::Message& said) {
            return said.tone == Tone::warning || said.tone == Tone::danger || said.tone == Tone::story;
        },
        [](const auto&) { return false; },
    };
    return std::ranges::any_of(events, [&](const Event& event) { return std::visit(is_alarming, event); });
}

}  // namespace wickdelve::ui
