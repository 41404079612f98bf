#include "forecast/forecast.hpp"

#include <algorithm>

#include "forecast/imagined/bounds.hpp"
#include "forecast/imagined/latest.hpp"
#include "mechanics/tiles.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/turn.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

bool uses_unknown_item(const View& view, const Command& command) {
    const auto is_unknown = [&](int slot) {
        return !view.player.inventory[static_cast<std::size_t>(slot)].kind;
    };
    const auto* use = std::get_if<command::Use>(&command);
    const auto* toss = std::get_if<command::Throw>(&command);
    return (use != nullptr && is_unknown(use->slot)) || (toss != nullptr && is_unknown(toss->slot));
}

}  // namespace

Outcome forecast(const View& view, const Command& command) {
    Imagination& imagination = *imagination_of(view);
    // Nothing is known of the next floor, or of an unknown item but that it takes a turn.
    const bool leaves = view.is_roaming || std::holds_alternative<command::Descend>(command);
    const bool is_unknown = uses_unknown_item(view, command);
    const Plan plan = leaves       ? Plan{.act = [](Play&) { return ActionCost::stairs; }}
                      : is_unknown ? plan_to_stand(imagination.start().player.position)
                                   : plan_for(imagination, command);
    Outcome outcome = bound(imagination, plan, harm_of_ailments(imagination));

    Shot shot = shot_of(view, command);
    if (const std::optional<LanternRest>& lantern = outcome.at_once.lantern;
        lantern && std::holds_alternative<command::SetDown>(command)) {
        const int rolled = steps_between(view.player.position, lantern->at);
        shot.path.resize(std::min(shot.path.size(), static_cast<std::size_t>(rolled)));
        shot.targets = {lantern->at};
    }
    for (const Point at : shot.targets) {
        if (!std::ranges::contains(outcome.area, at)) {
            outcome.area.push_back(at);
        }
    }
    outcome.path = std::move(shot.path);
    outcome.is_certain = outcome.is_certain && !leaves && !is_unknown &&
                         std::ranges::all_of(outcome.path, [&](Point at) { return view.sees(at); });
    return outcome;
}

Aftermath forecast_blow(const View& view, const command::Move& move) {
    Imagination& imagination = *imagination_of(view);
    const auto strike_only = [&](Play& play) {
        play_command(play, move);
        return ActionCost::free;
    };
    return bound(imagination, {.act = strike_only}, {}).at_once;
}

std::optional<Detonation> detonation_of(const View& view, const Command& command) {
    if (uses_unknown_item(view, command) || !aiming_of(view, command)) {
        return std::nullopt;
    }
    Imagination& imagination = *imagination_of(view);
    int turns = 0;
    const auto light_and_wait = [&, act = plan_for(imagination, command).act](Play& play) {
        act(play);
        // Only the new fuses are left to burn, and they burn down at once.
        std::vector<Patch>& patches = play.world.floor.patches;
        std::erase_if(patches, [&](const Patch& patch) {
            const TerrainId terrain = play.world.floor.tiles[patch.at][patch.layer];
            return !terrain || !is_fuse(play.pack[terrain]) ||
                   std::ranges::contains(imagination.start().floor.tiles[patch.at].layers(), terrain);
        });
        for (Patch& patch : patches) {
            turns = std::max(turns, std::exchange(patch.turns, 1) - 1);
        }
        age_terrain(play);
        return ActionCost::free;
    };
    Outcome outcome = bound(imagination, {.act = light_and_wait}, {});
    return turns > 0 ? std::optional{Detonation{turns, std::move(outcome.by_end)}} : std::nullopt;
}

}  // namespace wickdelve
