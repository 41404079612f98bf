#include "bots/walking/errands.hpp"

#include "bots/judgement/worth.hpp"
#include "mechanics/damage.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

constexpr double any_distance = 1e6;
constexpr double steps_for_a_point_of_worth = 10;
constexpr double steps_to_a_brazier = 150;
constexpr double steps_to_prey = 12;
constexpr int turns_a_plan_lasts = 12;
constexpr int turns_to_await_the_keeper = 8;
constexpr int turns_to_hunt_the_keeper = 60;
constexpr int outlook_radius = 2;
constexpr double least_outlook = 1;
constexpr double cost_of_setting_out = 15;

/// After this long on one floor, whatever is keeping the bot is not worth it.
constexpr int turns_of_patience = 900;

template <class Directions>
bool touches_unknown(const Chart& chart, Point at, const Directions& directions) {
    return std::ranges::any_of(directions, [&](Point step) { return !chart[at + step].is_known; });
}

double gift_worth(const View& view, const Spot& spot) {
    const Terrain& ground = (*view.pack)[spot.tile.ground];
    const Effects& effects = spot.is_passable ? ground.on_enter : ground.on_bump;
    return benefit_of(view, effects) - harm_of(*view.pack, effects);
}

std::size_t count_things(const View& view, const Chart& chart) {
    return view.items.size() + (chart.sightings().size() << 16U);
}

}  // namespace

void Errands::plan(const View& view, const Chart& chart, const Kit& kit, bool is_leaving) {
    const Point here = view.player.position;
    if (view.depth != depth_) {
        *this = Errands{habits_};
        depth_ = view.depth;
    }
    if (!route_.empty() && route_.back() == here) {
        route_.pop_back();
    }
    turns_barred_ = here == stairs_ && view.goal_sealed_by && view.depth == view.pack->last_depth()
                        ? turns_barred_ + 1
                        : 0;
    if (turns_barred_ > turns_to_await_the_keeper) {
        hunts_keeper_until_ = view.turn + turns_to_hunt_the_keeper;
    }
    if (is_still_good(view, chart)) {
        return;
    }
    if (here == goal_ && purpose_ == Purpose::loot && !kit.tidy(view)) {
        done_.push_back(goal_);
    }

    const bool is_impatient = chart.turns_here(view) > turns_of_patience;
    find_landmarks(view, chart);
    chart.price(view, is_impatient ? 0 : habits_.wariness, costs_);
    for (const Point gift : gifts_) {
        costs_[gift] = chart[gift].is_passable ? costs_[gift] : 0;
    }
    field_.compute(costs_, std::array{here});

    const bool may_dive = habits_.dives &&
                          !view.pack->floors[static_cast<std::size_t>(view.depth)].climbs_back &&
                          view.player.health > 2 * view.pack->laws.fall_damage.most;
    Choice choice = may_dive ? nearest_leap(chart) : Choice{};
    if (choice.purpose == Purpose::none) {
        choice = nearest_errand(view, chart, kit, is_leaving || is_impatient);
    }
    if (choice.purpose == Purpose::none) {
        choice = last_resort(view, chart);
    }
    purpose_ = choice.purpose;
    goal_ = choice.goal;
    planned_on_ = view.turn;
    things_known_ = count_things(view, chart);
    route_.clear();
    for (std::optional<Point> at = goal_; at && *at != here; at = field_.step_down(*at)) {
        route_.push_back(*at);
    }
}

bool Errands::is_still_good(const View& view, const Chart& chart) const {
    if (route_.empty() || steps_between(route_.back(), view.player.position) != 1) {
        return false;
    }
    const Spot& next = chart[route_.back()];
    const bool is_stale = view.turn - planned_on_ > turns_a_plan_lasts && purpose_ != Purpose::wander;
    if (is_stale || next.cost == 0 || next.harm > 0 || things_known_ != count_things(view, chart)) {
        return false;
    }
    return purpose_ != Purpose::look || touches_unknown(chart, goal_, eight_directions);
}

void Errands::find_landmarks(const View& view, const Chart& chart) {
    brazier_.reset();
    gifts_.clear();
    view.cells.bounds().for_each([&](Point at) {
        const Spot& spot = chart[at];
        if (spot.role == Role::exit || spot.role == Role::goal) {
            const bool is_better = !stairs_ || spot.role == Role::goal;
            stairs_ = is_better ? at : stairs_;
        } else if (spot.role == Role::brazier) {
            brazier_ = at;
            has_seen_brazier_ = true;
        } else if (spot.is_gift) {
            gifts_.push_back(at);
        }
    });
}

void Errands::offer(Choice& best, Purpose purpose, Point goal, double most_steps) const {
    int cost = field_.at(goal);
    // What cannot be entered is bumped from beside it.
    if (const auto beside = costs_[goal] == 0 ? field_.step_down(goal) : std::nullopt;
        beside && purpose == Purpose::gift) {
        cost = field_.at(*beside);
    }
    if (cost < best.cost && cost <= most_steps * cost_of_a_step && !std::ranges::contains(done_, goal)) {
        best = {purpose, goal, cost};
    }
}

Errands::Choice Errands::nearest_errand(const View& view, const Chart& chart, const Kit& kit,
                                        bool is_leaving) {
    const PlayerView& player = view.player;
    const bool knows_way_down =
        !hunts_keeper(view) && stairs_ && field_.at(*stairs_) != DistanceField::unreached;
    const double eagerness = is_leaving && knows_way_down ? 0.3 : 1;
    Choice best;
    if (chart.turns_here(view) <= 2 * turns_of_patience) {
        for (const FloorItemView& loot : view.items) {
            if (const double gain = kit.gain(view, loot); gain > 0) {
                offer(best, Purpose::loot, loot.position, gain * steps_for_a_point_of_worth * eagerness);
            }
        }
        for (const Point gift : gifts_) {
            if (const double worth = gift_worth(view, chart[gift]); worth > 2 && gift != player.position) {
                offer(best, Purpose::gift, gift, worth * steps_for_a_point_of_worth * eagerness);
            }
        }
    }
    for (const MonsterView& monster : view.monsters) {
        if (habits_.stalks && monster.mind == Mind::asleep &&
            mean(blow_range(*view.pack, player, monster)) >= monster.health) {
            offer(best, Purpose::prey, monster.position,
                  steps_to_prey + (5.0 * habits_.wariness / cost_of_a_step));
        }
    }
    for (const Sighting& monster : chart.sightings()) {
        if (hunts_keeper(view) && (*view.pack)[monster.kind].seals_goal) {
            offer(best, Purpose::prey, monster.position, any_distance);
            if (best.purpose == Purpose::prey) {
                return best;
            }
        }
    }
    if (brazier_ && player.max_health - player.health >= habits_.wounds_for_brazier) {
        offer(best, Purpose::brazier, *brazier_, steps_to_a_brazier);
    }

    const double curiosity = !knows_way_down     ? any_distance
                             : is_leaving        ? 0
                             : has_seen_brazier_ ? habits_.curiosity
                                                 : steps_to_a_brazier;
    if (const Choice look = best_outlook(chart, curiosity); look.cost < best.cost) {
        best = look;
    }
    if (best.purpose == Purpose::none && brazier_) {
        offer(best, Purpose::brazier, *brazier_, steps_to_a_brazier);
    }
    if (best.purpose == Purpose::none && knows_way_down) {
        return {Purpose::stairs, *stairs_};
    }
    return best;
}

/// A wide unknown is worth a longer walk than a corner of a known room.
Errands::Choice Errands::best_outlook(const Chart& chart, double most_steps) const {
    Choice best;
    double best_score = 0;
    field_.bounds().for_each([&](Point at) {
        const int cost = field_.at(at);
        if (cost == 0 || cost > most_steps * cost_of_a_step || !touches_unknown(chart, at, four_directions)) {
            return;
        }
        const double score =
            (chart.unknown_near(at, outlook_radius) + least_outlook) / (cost + cost_of_setting_out);
        if (score > best_score) {
            best_score = score;
            best = {Purpose::look, at, cost};
        }
    });
    return best;
}

Errands::Choice Errands::nearest_leap(const Chart& chart) const {
    Choice leap;
    costs_.bounds().for_each([&](Point at) {
        const auto edge = chart[at].footing == Footing::chasm ? field_.step_down(at) : std::nullopt;
        if (edge && field_.at(*edge) < leap.cost) {
            leap = {Purpose::wander, at, field_.at(*edge)};
        }
    });
    return leap;
}

/// The way down is unknown or cut off, and no passage is left: try corners, then a chasm, then look again.
Errands::Choice Errands::last_resort(const View& view, const Chart& chart) const {
    Choice corner;
    Choice stalest{Purpose::wander, view.player.position};
    field_.bounds().for_each([&](Point at) {
        if (const int cost = field_.at(at); cost > 0 && cost != DistanceField::unreached) {
            if (touches_unknown(chart, at, eight_directions)) {
                offer(corner, Purpose::look, at, any_distance);
            } else if (chart[at].is_passable && chart[at].seen_on < chart[stalest.goal].seen_on) {
                stalest.goal = at;
            }
        }
    });
    const Choice leap = hunts_keeper(view) ? Choice{} : nearest_leap(chart);
    return corner.purpose != Purpose::none ? corner : leap.purpose != Purpose::none ? leap : stalest;
}

Command Errands::step(const View& view, Chart& chart) {
    if (route_.empty()) {
        const Command deed = purpose_ == Purpose::brazier  ? Command{command::LightBrazier{}}
                             : purpose_ == Purpose::stairs ? Command{command::Descend{}}
                                                           : Command{command::Wait{}};
        return refusal(view, deed) ? command::Wait{} : deed;
    }
    const Point next = route_.back();
    const command::Move move{next - view.player.position};
    if (next == goal_ && purpose_ == Purpose::gift) {
        done_.push_back(goal_);
        route_.clear();
    }
    // A barrier gets one try. If it gives way, it is charted afresh.
    if (!chart[next].is_passable && view.monster_at(next) == nullptr) {
        chart.close(next);
    }
    return refusal(view, move) ? Command{command::Wait{}} : move;
}

}  // namespace wickdelve::bots
