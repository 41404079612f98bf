#include "forecast/imagined/surroundings.hpp"

#include <algorithm>

#include "forecast/imagined/bounds.hpp"
#include "mechanics/tiles.hpp"
#include "rules/turn.hpp"

namespace wickdelve {
namespace {

/// Fire moves a cell in each round, and a slow player gives the world two.
constexpr int fire_margin = 2;

Rect box_round(std::span<const Point> cells, int margin) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Point::y);
    return {left.x - margin, top.y - margin, right.x - left.x + 1 + (2 * margin),
            bottom.y - top.y + 1 + (2 * margin)};
}

/// A lantern that has been set down, on something that it is about to light.
bool is_lantern_igniting(const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    return player.lantern_at && pack[player.lantern].radius > 0 && pack.laws.lantern->set_down &&
           reacts_to(pack, view.cells[*player.lantern_at].tile, pack.laws.lantern->set_down->flame);
}

bool acts_by_itself(const Fighter& creature) {
    return std::ranges::any_of(creature.traits.parts, [](const Traits* part) {
        return part->gives || std::ranges::contains(part->triggers, Moment::turn, &Trigger::on);
    });
}

}  // namespace

bool is_anything_under_way(const View& view) {
    const Pack& pack = *view.pack;
    const auto is_busy = [](const MonsterView& monster) { return monster.threat || acts_by_itself(monster); };
    const auto is_due = [&](const TimedTerrain& timed) {
        const TerrainId id = view.cells[timed.at].tile.layers()[static_cast<std::size_t>(timed.layer)];
        return timed.turns <= fire_margin || (id && pack[id].is_harmful && pack[id].on_enter.empty());
    };
    const auto gives = [&](Point at) {
        return view.sees(at) && std::ranges::any_of(view.cells[at].tile.layers(),
                                                    [&](TerrainId id) { return id && pack[id].gives; });
    };
    bool is_so = view.player.is_sputtering || is_lantern_igniting(view) ||
                 std::ranges::any_of(view.creatures(), is_busy) ||
                 std::ranges::any_of(view.timed_terrain, is_due) || std::ranges::any_of(view.visible, gives);
    if (view.lighting == Lighting::whole) {
        const Point corner = view.player.position - Point{widest_reach, widest_reach};
        Rect{corner.x, corner.y, (2 * widest_reach) + 1, (2 * widest_reach) + 1}.for_each(
            [&](Point at) { is_so = is_so || gives(at); });
    }
    return is_so;
}

Surroundings::Surroundings(std::shared_ptr<Imagination> imagination, Fuses fuses)
    : imagination_{std::move(imagination)}, fuses_{fuses}, ailing_{harm_of_ailments(*imagination_)} {
    const World& start = imagination_->start();
    const Plan stand_still = with_fuses(plan_to_stand(start.player.position));
    const Trial worst = try_out(*imagination_, stand_still, Luck{.is_high = true}, ailing_);
    if (const std::vector<Point>& blasted = worst.foresight.blasted; !blasted.empty()) {
        strikes_.push_back({blasted, box_round(blasted, fire_margin)});
    }
    for (const Actor& monster : start.floor.monsters) {
        if (monster.wind_up) {
            std::vector<Point> cells = monster.wind_up->marks;
            cells.push_back(monster.position);
            strikes_.push_back({monster.wind_up->marks, box_round(cells, 0)});
        }
    }
    for (const Strike& strike : strikes_) {
        for (const Point at : strike.cells) {
            struck_.push_back(imagination_->outside(at));
        }
    }
    std::ranges::sort(struck_);
    struck_.erase(std::ranges::unique(struck_).begin(), struck_.end());
    for (const CellChange& change : worst.outcome.by_end.changes) {
        if ((*imagination_->view().pack)[change.terrain].gives &&
            std::ranges::binary_search(struck_, change.at)) {
            lit_.push_back(change.at);
        }
    }
}

Plan Surroundings::with_fuses(Plan plan) const {
    if (fuses_ == Fuses::burnt_down) {
        plan.act = [act = std::move(plan.act)](Play& play) {
            for (Patch& patch : play.world.floor.patches) {
                const TerrainId terrain = play.world.floor.tiles[patch.at][patch.layer];
                patch.turns = terrain && is_fuse(play.pack[terrain]) ? 1 : patch.turns;
            }
            return act(play);
        };
    }
    return plan;
}

std::vector<Rect> Surroundings::scope_for(Point at) const {
    std::vector<Rect> scope{box_round(std::array{at}, fire_margin)};
    for (const Strike& strike : strikes_) {
        if (std::ranges::any_of(strike.cells, [at](Point cell) { return steps_between(at, cell) <= 1; })) {
            scope.push_back(strike.scope);
        }
    }
    return scope;
}

Risk Surroundings::risk_beside_player(Point at, Plan plan) {
    plan.scope = scope_for(at);
    Outcome outcome = bound(*imagination_, plan, ailing_);
    // One who is pushed, or staggers, meets what is round the other cell too.
    const std::size_t parts = plan.scope.size();
    for (const Point end : outcome.by_end.creatures.front().ends) {
        for (const Rect part :
             end != imagination_->outside(at) ? scope_for(imagination_->inside(end)) : std::vector<Rect>{}) {
            if (!std::ranges::contains(plan.scope, part)) {
                plan.scope.push_back(part);
            }
        }
    }
    if (plan.scope.size() > parts) {
        outcome = bound(*imagination_, plan, ailing_);
    }
    return std::move(outcome.risk);
}

/// Cells that are the same at their worst are taken to be the same at their best.
Risk Surroundings::risk_further_off(Point at, Plan plan) {
    plan.scope = scope_for(at);
    Risk worst = try_out(*imagination_, plan, Luck{.is_high = true}, ailing_).outcome.risk;
    if (!worst.hurts()) {
        return worst;
    }
    const auto known = std::ranges::find(ranges_by_worst_, worst, &std::pair<Risk, Risk>::first);
    if (known != ranges_by_worst_.end()) {
        return known->second;
    }
    return ranges_by_worst_.emplace_back(std::move(worst), bound(*imagination_, plan, ailing_).risk).second;
}

const Risk& Surroundings::risk_of_standing(Point at) {
    const auto [entry, is_new] = risks_.try_emplace(at);
    if (is_new) {
        const Point inside = imagination_->inside(at);
        const Plan plan = with_fuses(plan_to_stand(inside));
        const bool is_beside = steps_between(inside, imagination_->start().player.position) <= 1;
        entry->second = is_beside ? risk_beside_player(inside, plan) : risk_further_off(inside, plan);
    }
    return entry->second;
}

Risk Surroundings::risk_of(std::span<const Command> commands) {
    Plan plan = plan_for(*imagination_, commands.back());
    plan.act = [commands, last = std::move(plan.act)](Play& play) {
        for (const Command& free : commands.first(commands.size() - 1)) {
            play_command(play, free);
        }
        return last(play);
    };
    const Actor& player = imagination_->start().player;
    const bool may_stay = !plan.steps_to || player.has(Flag::held) || player.has(Flag::confused);
    const Point at = may_stay ? player.position : *plan.steps_to;
    return risk_beside_player(at, std::move(plan));
}

}  // namespace wickdelve
