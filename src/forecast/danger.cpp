#include "forecast/danger.hpp"

#include <algorithm>
#include <map>

#include "forecast/forecast.hpp"
#include "forecast/imagined/latest.hpp"
#include "mechanics/tiles.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// While nothing is under way, a step can be hurt only by what it sets off itself.
constexpr int quiet_reach = 4;

template <class Test>
TerrainId layer_that(const View& view, Point at, Test test) {
    if (view.cells.contains(at)) {
        for (const TerrainId id : view.cells[at].tile.layers()) {
            if (id && test((*view.pack)[id])) {
                return id;
            }
        }
    }
    return {};
}

bool does_something(const View& view, Point at) {
    return static_cast<bool>(layer_that(view, at, [](const Terrain& each) {
        return each.is_harmful || each.footing == Footing::chasm || !each.on_enter.empty() ||
               !each.each_turn.empty();
    }));
}

TerrainId giver_at(const View& view, Point at) {
    return layer_that(view, at, [](const Terrain& each) { return static_cast<bool>(each.gives); });
}

bool could_stand_on(const View& view, Point at) {
    return view.cells.contains(at) && view.monster_at(at) == nullptr &&
           (view.cells[at].knowledge == Knowledge::unknown || is_passable(*view.pack, view.cells[at].tile));
}

std::shared_ptr<Surroundings> surroundings_for(const View& view, bool is_under_way) {
    return is_under_way ? surroundings_of(view)
                        : std::make_shared<Surroundings>(std::make_shared<Imagination>(view, quiet_reach));
}

/// Waiting, or a move that strikes and bumps nothing.
bool is_step_or_wait(const View& view, const Command& command) {
    const auto* move = std::get_if<command::Move>(&command);
    return move == nullptr ? std::holds_alternative<command::Wait>(command)
                           : could_stand_on(view, view.player.position + move->dir) &&
                                 blow_for_move(view, move->dir).victims.empty();
}

/// Most steps of a game: on plain ground, by a player whom nothing ails and who sets nothing off.
bool is_plainly_harmless(const View& view, const Command& command) {
    const auto* move = std::get_if<command::Move>(&command);
    const Point at = view.player.position + (move != nullptr ? move->dir : Point{});
    const auto sets_off = [](const Traits* part) {
        return part->gives || std::ranges::any_of(part->triggers, [](const Trigger& each) {
                   return each.on == Moment::turn || each.on == Moment::step || each.on == Moment::wait;
               });
    };
    return view.player.statuses.empty() && std::ranges::none_of(view.player.traits.parts, sets_off) &&
           !does_something(view, at) &&
           !(view.player.lantern &&
             reacts_to(*view.pack, view.cells[at].tile, view.pack->laws.lantern->flame));
}

/// The risks of the commands that could be given now. It imagines nothing until it must.
class Choices {
public:
    explicit Choices(const View& view) : view_{view}, is_under_way_{is_anything_under_way(view)} {}

    Risk risk_of(const Command& command) {
        if (!is_step_or_wait(view_, command)) {
            return forecast(view_, command).risk;
        }
        return !is_under_way_ && is_plainly_harmless(view_, command) ? Risk{}
                                                                     : risk_in_turn(std::array{command});
    }

    /// For weighing other choices, a step is taken to cost what standing on its cell does, which the red
    /// cells have already found. That is not so for one who may not get there, or who gets there in no time.
    Risk rough_risk_of(const Command& command) {
        const TraitSum& traits = view_.player.traits;
        if (!is_under_way_ || !is_step_or_wait(view_, command) || traits.has(Flag::held) ||
            traits.has(Flag::confused) || traits.stats.speed > 0) {
            return risk_of(command);
        }
        const auto* move = std::get_if<command::Move>(&command);
        return surroundings_of(view_)->risk_of_standing(view_.player.position +
                                                        (move != nullptr ? move->dir : Point{}));
    }

    Risk risk_in_turn(std::span<const Command> commands) {
        if (!surroundings_) {
            surroundings_ = surroundings_for(view_, is_under_way_);
        }
        return surroundings_->risk_of(commands);
    }

private:
    const View& view_;
    bool is_under_way_;
    std::shared_ptr<Surroundings> surroundings_;
};

/// Every cell on which something under way could hurt, with some on which nothing will.
std::vector<Point> cells_in_doubt(const View& view, const Surroundings& surroundings) {
    std::vector<Point> cells = surroundings.cells_struck();
    const auto add_with_neighbours = [&](Point at) {
        cells.push_back(at);
        for (const Point step : four_directions) {
            cells.push_back(at + step);
        }
    };
    std::ranges::for_each(surroundings.cells_lit(), add_with_neighbours);
    const Point corner = view.player.position - Point{widest_reach, widest_reach};
    Rect{corner.x, corner.y, (2 * widest_reach) + 1, (2 * widest_reach) + 1}.for_each([&](Point at) {
        if (view.sees(at) && giver_at(view, at)) {
            add_with_neighbours(at);
        }
    });
    for (const TimedTerrain& timed : view.timed_terrain) {
        if (layer_that(view, timed.at,
                       [](const Terrain& each) { return each.is_harmful && each.on_enter.empty(); })) {
            cells.push_back(timed.at);
        }
    }
    return cells;
}

/// Cells that no attack or blast comes near cost the same if they and the fire beside them are the same.
using Likeness = std::tuple<std::array<TerrainId, 3>, TerrainId, bool>;

Likeness likeness_of(const View& view, Point at) {
    TerrainId beside;
    for (const Point step : four_directions) {
        beside = std::min(beside, giver_at(view, at + step));
    }
    const bool changes_now = std::ranges::any_of(view.timed_terrain, [&](const TimedTerrain& timed) {
        return timed.at == at && timed.turns == 1 && timed.layer == Layer::ground;
    });
    return {view.cells[at].tile.layers(), beside, changes_now};
}

/// Whether the terrain of the cell is all that there is to blame.
bool is_plain_to_see(const View& view, Point at, const Risk& risk) {
    const auto is_named = [&](const std::string& source) {
        return static_cast<bool>(layer_that(
            view, at, [&](const Terrain& each) { return each.description == source && !is_fuse(each); }));
    };
    const bool is_beside_fire = std::ranges::any_of(
        four_directions, [&](Point step) { return static_cast<bool>(giver_at(view, at + step)); });
    if (risk.is_attacked || !std::ranges::all_of(risk.sources, is_named)) {
        return footing_of(*view.pack, view.cells[at].tile) == Footing::chasm;
    }
    return is_harmful(*view.pack, view.cells[at].tile) || (does_something(view, at) && !is_beside_fire);
}

void add_dangers(const View& view, Surroundings& surroundings, std::vector<Point> cells, int turns,
                 std::vector<Danger>& found) {
    const Point player = view.player.position;
    std::ranges::sort(cells, {}, [&](Point at) { return std::pair{squared_distance(player, at), at}; });
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    std::map<Likeness, Risk> alike;
    const auto is_struck = [&](Point at) {
        return std::ranges::binary_search(surroundings.cells_struck(), at) ||
               std::ranges::any_of(surroundings.cells_lit(),
                                   [at](Point lit) { return steps_between(at, lit) <= 1; });
    };
    for (const Point at : cells) {
        if (!surroundings.holds(at) || !could_stand_on(view, at) ||
            std::ranges::contains(found, at, &Danger::at)) {
            continue;
        }
        Risk risk;
        if (steps_between(player, at) <= 1 || is_struck(at)) {
            risk = surroundings.risk_of_standing(at);
        } else {
            const auto [known, is_new] = alike.try_emplace(likeness_of(view, at));
            if (is_new) {
                known->second = surroundings.risk_of_standing(at);
            }
            risk = known->second;
        }
        if (risk.hurts()) {
            const bool is_plain = is_plain_to_see(view, at, risk);
            found.push_back({at, std::move(risk), turns, is_plain});
        }
    }
}

/// The turns left to the fuse that goes off soonest after the coming turn; 0 if there is none.
int shortest_long_fuse(const View& view) {
    int turns = 0;
    for (const TimedTerrain& timed : view.timed_terrain) {
        const TerrainId id = view.cells[timed.at].tile.layers()[static_cast<std::size_t>(timed.layer)];
        if (timed.turns > 1 && id && is_fuse((*view.pack)[id]) && (turns == 0 || timed.turns < turns)) {
            turns = timed.turns;
        }
    }
    return turns;
}

bool is_at_stake(const View& view) {
    return !view.is_roaming && view.outcome == RunState::playing;
}

}  // namespace

std::vector<Danger> dangers(const View& view) {
    return dangers_within(view, widest_reach);
}

std::vector<Danger> dangers_within(const View& view, int steps) {
    std::vector<Danger> found;
    if (!is_at_stake(view)) {
        return found;
    }
    const Point player = view.player.position;
    const bool is_under_way = is_anything_under_way(view);
    std::vector<Point> near;
    Rect{player.x - 1, player.y - 1, 3, 3}.for_each([&](Point at) {
        if (is_under_way || does_something(view, at)) {
            near.push_back(at);
        }
    });
    if (near.empty()) {
        return found;
    }
    const std::shared_ptr<Surroundings> now = surroundings_for(view, is_under_way);
    std::vector<Point> cells = is_under_way && steps > 1 ? cells_in_doubt(view, *now) : std::vector<Point>{};
    cells.insert(cells.end(), near.begin(), near.end());
    const auto is_too_far = [&](Point at) { return steps_between(player, at) > steps; };
    std::erase_if(cells, is_too_far);
    add_dangers(view, *now, std::move(cells), 1, found);
    if (const int turns = shortest_long_fuse(view); turns > 0) {
        const std::shared_ptr<Surroundings> soon = surroundings_of(view, Surroundings::Fuses::burnt_down);
        std::vector<Point> blasted = soon->cells_struck();
        std::erase_if(blasted, is_too_far);
        add_dangers(view, *soon, std::move(blasted), turns, found);
    }
    return found;
}

std::vector<Danger> red_cells(const View& view) {
    std::vector<Danger> cells = dangers(view);
    std::erase_if(cells, [&](const Danger& each) {
        return each.is_plain &&
               (each.risk.falls != Likelihood::no || steps_between(each.at, view.player.position) > 1);
    });
    return cells;
}

std::vector<Danger> dangers_under_way(const View& view) {
    return is_at_stake(view) && is_anything_under_way(view) ? dangers(view) : std::vector<Danger>{};
}

std::optional<Danger> danger_at(const View& view, Point at) {
    if (!is_at_stake(view) || !could_stand_on(view, at) ||
        (!does_something(view, at) && !is_anything_under_way(view))) {
        return std::nullopt;
    }
    std::vector<Danger> found;
    const std::shared_ptr<Surroundings> now = surroundings_of(view);
    add_dangers(view, *now, {at}, 1, found);
    if (const int turns = shortest_long_fuse(view); turns > 0 && found.empty()) {
        const std::shared_ptr<Surroundings> soon = surroundings_of(view, Surroundings::Fuses::burnt_down);
        add_dangers(view, *soon, {at}, turns, found);
    }
    return found.empty() ? std::nullopt : std::optional{std::move(found.front())};
}

Amount damage_on_marks(std::span<const Danger> dangers, const Threat& threat) {
    std::optional<Amount> range;
    for (const Danger& danger : dangers) {
        const Amount damage = danger.risk.damage;
        if (danger.turns == 1 && damage.most > 0 && std::ranges::contains(threat.cells, danger.at)) {
            range = range ? Amount{std::min(range->least, damage.least), std::max(range->most, damage.most)}
                          : damage;
        }
    }
    return range.value_or(Amount{});
}

Risk risk_of(const View& view, const Command& command) {
    return is_at_stake(view) ? Choices{view}.risk_of(command) : Risk{};
}

std::optional<Risk> avoidable_risk(const View& view, const Command& command) {
    if (!is_at_stake(view)) {
        return std::nullopt;
    }
    Choices choices{view};
    const Risk risk = choices.risk_of(command);
    if (risk.weight == 0 && (risk.kills == Likelihood::no || risk.damage.most == 0)) {
        return std::nullopt;
    }
    const auto is_safer = [&](const Risk& other) {
        return std::pair{other.kills, other.weight} < std::pair{risk.kills, risk.weight};
    };
    std::vector<Command> others{command::Wait{}};
    for (const Point step : eight_directions) {
        others.emplace_back(command::Move{step});
    }
    const std::array<Command, 2> shutter_and_wait{command::SetLantern{SettingId{0}}, command::Wait{}};
    const bool has_way_out =
        std::ranges::any_of(others,
                            [&](const Command& other) {
                                return !refusal(view, other) && is_safer(choices.rough_risk_of(other));
                            }) ||
        (!refusal(view, shutter_and_wait.front()) && is_safer(choices.risk_in_turn(shutter_and_wait)));
    return has_way_out ? std::optional{risk} : std::nullopt;
}

std::vector<Point> safe_steps(const View& view) {
    Choices choices{view};
    std::vector<Point> steps;
    for (const Point step : eight_directions) {
        const Command move = command::Move{step};
        if (!refusal(view, move) && is_step_or_wait(view, move) && !view.player.traits.has(Flag::held) &&
            choices.risk_of(move).weight == 0) {
            steps.push_back(step);
        }
    }
    return steps;
}

}  // namespace wickdelve
