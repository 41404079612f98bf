#include "ui/play/targets.hpp"

#include <algorithm>
#include <ranges>

#include "forecast/danger.hpp"
#include "forecast/forecast.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::ui {
namespace {

/// Only so many foes are worth the cost of a forecast each.
constexpr std::size_t most_forecast = 6;

/// For a foe that is awake: the nearest cell on the way to it from which the lantern leaves the player unlit,
/// or else the furthest. For a sleeper: the furthest on the way to it where something would catch. Neither
/// may hurt the player.
std::optional<Point> place_for_lantern(const View& view, const MonsterView& foe) {
    std::optional<Point> best;
    for (const Point at : shot_of(view, command::SetDown{foe.position}).path) {
        const command::SetDown bowl{at};
        if (refusal(view, bowl)) {
            break;
        }
        const Outcome outcome = forecast(view, bowl);
        const std::optional<LanternRest>& rest = outcome.at_once.lantern;
        if (!rest || at == foe.position || outcome.risk.weight > 0 ||
            (foe.mind == Mind::asleep && outcome.at_once.changes.empty())) {
            continue;
        }
        best = at;
        if (foe.mind != Mind::asleep && rest->leaves_player_unlit) {
            break;
        }
    }
    return best;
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
        const bool is_harmless = monster.is(Circumstance::unaware) || monster.mind == Mind::fleeing;
        foes.push_back({{!is_reached, is_harmless, backfires}, monster.position});
    }
    std::ranges::stable_sort(foes, {}, [](const auto& foe) { return foe.first; });
    std::vector<Point> targets = foes | std::views::values | std::ranges::to<std::vector>();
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
