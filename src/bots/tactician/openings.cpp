#include "bots/tactician/openings.hpp"

#include "forecast/forecast.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

constexpr double least_harm_of_an_opening = 7;
constexpr double least_share_of_their_health = 0.5;

}  // namespace

std::optional<Command> opening_fire(const View& view, const FloorNotes& notes, bool may_bowl) {
    if (view.monsters.empty() || !view.player.lantern) {
        return std::nullopt;
    }
    double their_health = 0;
    std::vector<Command> openings;
    for (const MonsterView& monster : view.monsters) {
        their_health += monster.is_in_line ? monster.health : 0;
        if (may_bowl && monster.is_in_line) {
            openings.emplace_back(command::SetDown{monster.position});
        }
    }
    for (const Point step : eight_directions) {
        openings.emplace_back(command::Flint{step});
    }

    Estimate estimate{view, notes, true};
    const auto health_left = [](const Body& body) { return std::max(body.health - body.bleeding, 0.0); };
    const Estimate before = estimate;
    std::optional<Command> best;
    double most = std::max(least_harm_of_an_opening, their_health * least_share_of_their_health);
    for (const Command& opening : openings) {
        estimate.foresee(opening);
        double harm = 0;
        for (std::size_t index = 0; index < view.monsters.size(); ++index) {
            harm += health_left(before.monster(index)) - health_left(estimate.monster(index));
        }
        if (harm > most && health_left(estimate.player()) >= health_left(before.player()) &&
            !refusal(view, opening) && !forecast(view, opening).risk.hurts()) {
            most = harm;
            best = opening;
        }
    }
    return best;
}

}  // namespace wickdelve::bots
