#include "ui/play/targets.hpp"

#include <algorithm>
#include <ranges>

#include "assist/assist.hpp"
#include "forecast/danger.hpp"
#include "forecast/forecast.hpp"
#include "mechanics/carrying.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::ui {
namespace {

/// Only so many foes are worth the cost of a forecast each.
constexpr std::size_t most_forecast = 6;

constexpr int least_steps_to_leave_the_light = 3;

/// What bowling the lantern to the cell would do. None if it is refused, or would hurt the player.
std::optional<Outcome> safe_bowl(const View& view, Point at) {
    const command::SetDown bowl{at};
    if (refusal(view, bowl)) {
        return std::nullopt;
    }
    Outcome outcome = forecast(view, bowl);
    return outcome.at_once.lantern && outcome.risk.weight == 0 ? std::optional{std::move(outcome)}
                                                               : std::nullopt;
}

/// Cells to one side of a foe that is too near to bowl towards. The nearest to it come first.
std::vector<Point> places_aside(const View& view, const MonsterView& foe) {
    const int range = bowling_range(*view.pack, view.player.traits);
    std::vector<Point> places;
    for (const Point step : eight_directions) {
        for (const Point at : shot_of(view, command::SetDown{view.player.position + (step * range)}).path) {
            if (steps_between(at, view.player.position) >= least_steps_to_leave_the_light) {
                places.push_back(at);
            }
        }
    }
    std::ranges::stable_sort(places, {}, [&](Point at) { return squared_distance(at, foe.position); });
    places.resize(std::min(places.size(), most_forecast));
    return places;
}

/// The furthest cell on the way to a sleeper where something would catch.
std::optional<Point> place_to_burn(const View& view, const std::vector<Point>& way) {
    for (const Point at : way | std::views::reverse) {
        if (const std::optional<Outcome> outcome = safe_bowl(view, at);
            outcome && !outcome->at_once.changes.empty()) {
            return at;
        }
    }
    return std::nullopt;
}

/// The nearest cell on the way to the foe that leaves the player unlit, or else such a cell to one side, or
/// else the furthest on the way.
std::optional<Point> place_to_lure(const View& view, const MonsterView& foe, const std::vector<Point>& way) {
    for (const std::vector<Point>& places : {way, places_aside(view, foe)}) {
        for (const Point at : places) {
            const std::optional<Outcome> outcome = safe_bowl(view, at);
            if (outcome && outcome->at_once.lantern && outcome->at_once.lantern->leaves_player_unlit) {
                return at;
            }
        }
    }
    for (const Point at : way | std::views::reverse) {
        if (safe_bowl(view, at)) {
            return at;
        }
    }
    return std::nullopt;
}

std::optional<Point> place_for_lantern(const View& view, const MonsterView& foe) {
    std::vector<Point> way = shot_of(view, command::SetDown{foe.position}).path;
    std::erase_if(way, [&](Point at) { return view.monster_at(at) != nullptr; });
    if (steps_between(view.player.position, foe.position) == 1) {
        way = {view.player.position};
    }
    return place_to_wound(view, foe).or_else(
        [&] { return foe.mind == Mind::asleep ? place_to_burn(view, way) : place_to_lure(view, foe, way); });
}

std::vector<Point> places_for_lantern(const View& view) {
    std::vector<Point> places;
    for (const bool wants_sleepers : {false, true}) {
        for (const MonsterView& foe : view.monsters | std::views::take(most_forecast)) {
            const bool is_wanted = foe.is_in_line && (foe.mind == Mind::asleep) == wants_sleepers;
            const std::optional<Point> place = is_wanted ? place_for_lantern(view, foe) : std::nullopt;
            if (place && !std::ranges::contains(places, *place)) {
                places.push_back(*place);
            }
        }
    }
    return places;
}

/// For something that is lobbed, when the nearest foe is out of range: as far towards it as it will go.
std::optional<Point> place_short_of_a_foe(const View& view, const Command& aimed) {
    const std::optional<Aiming> aiming = aiming_of(view, aimed);
    if (!aiming || aiming->aim != Aim::lob || view.monsters.empty()) {
        return std::nullopt;
    }
    const auto shot = shot_of(view, aimed_at(aimed, view.monsters.front().position));
    for (const Point at : shot.path | std::views::reverse) {
        if (!refusal(view, aimed_at(aimed, at))) {
            return at;
        }
    }
    return std::nullopt;
}

bool can_do_harm(const Pack& pack, const MonsterView& foe) {
    return foe.attack->can_strike() ||
           std::ranges::any_of(pack[foe.kind].behaviours,
                               [](const Behaviour& each) { return each.special_attack().has_value(); });
}

/// Whether it is after the player, or is about to be.
bool is_pressing(const View& view, const MonsterView& foe) {
    if (!can_do_harm(*view.pack, foe) || foe.mind == Mind::fleeing) {
        return false;
    }
    if (steps_between(view.player.position, foe.position) == 1) {
        return foe.mind != Mind::asleep || foe.is_stirring;
    }
    return !foe.is(Circumstance::unaware);
}

}  // namespace

Command pointed_at(const View& view, const Command& command, Point cursor) {
    if (std::holds_alternative<command::Flint>(command)) {
        return command::Flint{step_towards(view.player.position, cursor)};
    }
    return view.monster_at(cursor) != nullptr ? aimed_to_reach(view, command, cursor)
                                              : aimed_at(command, cursor);
}

std::vector<Point> targets_for(const View& view, const Command& aimed, bool is_adjacent) {
    if (std::holds_alternative<command::SetDown>(aimed)) {
        return places_for_lantern(view);
    }
    const Point player = view.player.position;
    std::vector<std::pair<std::array<bool, 3>, Point>> foes;
    for (const MonsterView& monster : view.monsters) {
        const Command command = pointed_at(view, aimed, monster.position);
        if (refusal(view, command) || (is_adjacent && steps_between(player, monster.position) > 1)) {
            continue;
        }
        const bool is_reached = is_adjacent || reaches(view, command, monster.position);
        const bool backfires = is_reached && foes.size() < most_forecast && avoidable_risk(view, command);
        foes.push_back({{!is_reached, !is_pressing(view, monster), backfires}, monster.position});
    }
    std::ranges::stable_sort(foes, {}, [](const auto& foe) { return foe.first; });
    std::vector<Point> targets = foes | std::views::values | std::ranges::to<std::vector>();
    if (const std::optional<Point> place =
            targets.empty() ? place_short_of_a_foe(view, aimed) : std::nullopt) {
        targets.push_back(*place);
    }
    for (const Point step : eight_directions) {
        const Command command = pointed_at(view, aimed, player + step);
        if (is_adjacent && !std::ranges::contains(targets, player + step) && !refusal(view, command) &&
            !forecast(view, command).at_once.changes.empty()) {
            targets.push_back(player + step);
        }
    }
    return targets;
}

}  // namespace wickdelve::ui
