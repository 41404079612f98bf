#include "forecast/imagined/surroundings.hpp"

#include <algorithm>

#include "forecast/imagined/bounds.hpp"
#include "mechanics/tiles.hpp"
#include "rules/turn.hpp"

namespace wickdelve {
namespace {

/// Fire moves a cell in each round, and a slow player gives the world two.
constexpr int fire_margin = 2;

Rect box_round(std::span<const Point> cells) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Point::y);
    return {left.x - fire_margin, top.y - fire_margin, right.x - left.x + 1 + (2 * fire_margin),
            bottom.y - top.y + 1 + (2 * fire_margin)};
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
    bool is_so = view.player.is_sputtering || std::ranges::any_of(view.monsters, is_busy) ||
                 std::ranges::any_of(view.timed_terrain, is_due) || std::ranges::any_of(view.visible, gives);
    if (view.lighting == Lighting::whole) {
        const Point corner = view.player.position - Point{widest_reach, widest_reach};
        Rect{corner.x, corner.y, (2 * widest_reach) + 1, (2 * widest_reach) + 1}.for_each(
            [&](Point at) { is_so = is_so || gives(at); });
    }
    return is_so;
}

Surroundings::Surroundings(const View& view, int reach, Fuses fuses)
    : imagination_{view, reach}, fuses_{fuses}, ailing_{harm_of_ailments(imagination_)} {
    const World& start = imagination_.start();
    const Trial worst = try_out(imagination_, with_fuses(plan_to_stand(start.player.position)),
                                Luck{.is_high = true}, ailing_);
    reached_ = worst.foresight.reached;
    if (!worst.foresight.blasted.empty()) {
        ranges_.push_back(box_round(worst.foresight.blasted));
    }
    for (const Actor& monster : start.floor.monsters) {
        if (monster.wind_up) {
            std::vector<Point> cells = monster.wind_up->marks;
            reached_.insert(reached_.end(), cells.begin(), cells.end());
            cells.push_back(monster.position);
            ranges_.push_back(box_round(cells));
        }
    }
    for (Point& at : reached_) {
        at = imagination_.outside(at);
    }
}

bool Surroundings::is_in_range(Point at) const {
    return std::ranges::any_of(ranges_, [&](Rect range) { return range.contains(imagination_.inside(at)); });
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

Risk Surroundings::risk_near(Point at, Plan plan) {
    plan.scope = {box_round(std::array{at})};
    std::ranges::copy_if(ranges_, std::back_inserter(plan.scope),
                         [at](Rect range) { return range.contains(at); });
    Outcome outcome = bound(imagination_, plan, ailing_);
    const std::vector<Point>& ends = outcome.by_end.creatures.front().ends;
    const auto is_left_out = [&](Point end) {
        const Point inside = imagination_.inside(end);
        return inside != at && std::ranges::none_of(plan.scope, [&](Rect part) {
                   return part.contains(inside - Point{1, 1}) && part.contains(inside + Point{1, 1});
               });
    };
    if (std::ranges::any_of(ends, is_left_out)) {
        plan.scope = {imagination_.start().floor.tiles.bounds()};
        outcome = bound(imagination_, plan, ailing_);
    }
    return std::move(outcome.risk);
}

Risk Surroundings::risk_of_standing(Point at) {
    return risk_near(imagination_.inside(at), with_fuses(plan_to_stand(imagination_.inside(at))));
}

Risk Surroundings::risk_of(std::span<const Command> commands) {
    Plan plan = plan_for(imagination_, commands.back());
    plan.act = [commands, last = std::move(plan.act)](Play& play) {
        for (const Command& free : commands.first(commands.size() - 1)) {
            play_command(play, free);
        }
        return last(play);
    };
    const Actor& player = imagination_.start().player;
    const bool may_stay = !plan.steps_to || player.has(Flag::held) || player.has(Flag::confused);
    const Point at = may_stay ? player.position : *plan.steps_to;
    return risk_near(at, std::move(plan));
}

}  // namespace wickdelve
