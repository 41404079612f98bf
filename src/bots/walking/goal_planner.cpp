#include "bots/walking/goal_planner.hpp"

#include <utility>

#include "bots/judgement/worth.hpp"
#include "content/model/effect.hpp"
#include "mechanics/damage.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::bots {
namespace {

constexpr double any_distance = 1e6;
constexpr double steps_for_a_point_of_worth = 4;
constexpr double steps_to_a_brazier = 150;
constexpr double greed_in_leaving = 0.3;
constexpr double greed_in_searching = 7;
constexpr double steps_in_passing = 45;
constexpr double pull_away_from_stairs = 0.5;
constexpr double least_gift = 1.5;
constexpr int earshot_of_a_gift = 10;
constexpr double steps_to_prey = 12;
constexpr int turns_a_plan_lasts = 12;
constexpr int turns_to_await_the_keeper = 8;
constexpr int turns_to_hunt_the_keeper = 60;
constexpr int outlook_radius = 2;
constexpr double least_outlook = 1;
constexpr double cost_of_setting_out = 15;

constexpr int visits_before_it_tries_anything = 2;
constexpr int visits_before_it_stands_its_ground = 3;

bool touches_unknown(const FloorNotes& notes, Point at) {
    return std::ranges::any_of(eight_directions, [&](Point step) { return !notes[at + step].is_known; });
}

/// Noise and lost turns cost nothing with nobody known to be in earshot.
double gift_worth(const View& view, const FloorNotes& notes, Point at) {
    const Terrain& ground = (*view.pack)[notes[at].tile.ground];
    Effects effects = notes[at].is_passable ? ground.on_enter : ground.on_bump;
    const double benefit = benefit_of(view, effects);
    const bool is_alone = std::ranges::none_of(notes.sightings(), [&](const Sighting& monster) {
        return steps_between(monster.position, at) <= earshot_of_a_gift;
    });
    std::erase_if(effects, [&](const Effect& each) {
        const auto* status = std::get_if<effect::Status>(&each.kind);
        return is_alone && (std::holds_alternative<effect::Noise>(each.kind) ||
                            (status != nullptr && !(*view.pack)[status->status].is_harmful));
    });
    return benefit - harm_of(*view.pack, effects);
}

bool drops_key(const Pack& pack, const Monster& kind) {
    return std::ranges::any_of(kind.traits.triggers,
                               [&](const Trigger& each) { return leaves_key(pack, each.effects); });
}

/// A bump or a step that is sure to do nothing just now is no lever. One that works on something far off is
/// worth trying at once, and any other only when all else has failed.
bool is_lever(const View& view, const Effects& effects, bool tries_anything) {
    const auto is_due = [&](const Effect& each) {
        return std::holds_alternative<effect::If>(each.kind) ||
               holds(*view.pack, each.when, &view.player, &view.player);
    };
    const auto works_far_off = [](const Effect& each) { return static_cast<bool>(each.on_tag); };
    return std::ranges::any_of(effects, is_due) && (tries_anything || any_effect(effects, works_far_off)) &&
           moves_story_on(*view.pack, effects);
}

std::size_t count_things(const View& view, const FloorNotes& notes) {
    return view.items.size() + (view.others.size() << 10U) + (notes.sightings().size() << 16U);
}

}  // namespace

void GoalPlanner::plan(const View& view, const FloorNotes& notes, const GearChooser& kit, bool is_leaving) {
    const Point here = view.player.position;
    if (view.depth != depth_) {
        Exits exits = std::move(exits_);
        *this = GoalPlanner{habits_};
        exits_ = std::move(exits);
        depth_ = view.depth;
    }
    exits_.follow(view, notes);
    std::erase_if(done_, [&](const auto& done) { return notes[done.first].tile.ground != done.second; });
    // Once a counter has changed for the first time, whoever asks may have something new to say.
    if (const std::size_t story = view.player.holdings.counters.size();
        std::exchange(story_, story) != story) {
        std::erase_if(done_, [&](const auto& done) {
            return done.second && has_effect<effect::Ask>((*view.pack)[done.second].on_bump);
        });
        greeted_.clear();
    }
    if (!route_.empty() && route_.back() == here) {
        route_.pop_back();
    }
    turns_barred_ = view.barred_by() ? turns_barred_ + 1 : 0;
    if (turns_barred_ > turns_to_await_the_keeper) {
        hunts_keeper_until_ = view.turn + turns_to_hunt_the_keeper;
    }
    if (is_still_good(view, notes)) {
        return;
    }
    if (here == goal_ && purpose_ == Goal::loot && !kit.tidy(view)) {
        done_.emplace_back(goal_, notes[goal_].tile.ground);
    }

    const bool is_impatient = notes.turns_here(view) > turns_of_patience;
    find_landmarks(view, notes);
    notes.price(view, is_impatient ? 0 : habits_.wariness, costs_);
    for (const Point gift : gifts_) {
        costs_[gift] = notes[gift].is_passable ? costs_[gift] : 0;
    }
    field_.compute(costs_, std::array{here});
    stairs_ = exits_.best_of(view, ways_on_, notes, field_);

    const bool may_dive = habits_.dives && !floor_of(view).climbs_back &&
                          view.player.health > 2 * view.pack->laws.fall_damage.most;
    Choice choice = may_dive ? nearest_leap(notes) : Choice{};
    if (view.player.lantern_at && notes.overtime(view) < 0) {
        offer(choice = {}, Goal::lantern, *view.player.lantern_at, any_distance);
    }
    if (choice.purpose == Goal::none) {
        choice = nearest_errand(view, notes, kit, is_leaving || is_impatient);
    }
    if (choice.purpose == Goal::none) {
        choice = last_resort(view, notes);
    }
    purpose_ = choice.purpose;
    goal_ = choice.goal;
    planned_on_ = view.turn;
    things_known_ = count_things(view, notes);
    route_.clear();
    for (std::optional<Point> at = goal_; at && *at != here; at = field_.step_down(*at)) {
        route_.push_back(*at);
    }
}

bool GoalPlanner::is_still_good(const View& view, const FloorNotes& notes) const {
    if (route_.empty() || steps_between(route_.back(), view.player.position) != 1) {
        return false;
    }
    if (view.player.lantern_at.has_value() != (purpose_ == Goal::lantern) ||
        view.player.lantern_at.value_or(goal_) != goal_) {
        return false;
    }
    const Spot& next = notes[route_.back()];
    const bool is_stale = view.turn - planned_on_ > turns_a_plan_lasts && purpose_ != Goal::wander;
    if (is_stale || next.cost == 0 || next.harm > 0 || things_known_ != count_things(view, notes)) {
        return false;
    }
    return purpose_ != Goal::look || touches_unknown(notes, goal_);
}

void GoalPlanner::find_landmarks(const View& view, const FloorNotes& notes) {
    brazier_.reset();
    gifts_.clear();
    ways_on_.clear();
    view.cells.bounds().for_each([&](Point at) {
        const Spot& spot = notes[at];
        if (spot.role == Role::exit || spot.role == Role::goal) {
            ways_on_.push_back(at);
        } else if (spot.role == Role::brazier) {
            brazier_ = at;
            has_seen_brazier_ = true;
        } else if (spot.is_gift) {
            gifts_.push_back(at);
        }
    });
}

void GoalPlanner::offer(Choice& best, Goal purpose, Point goal, double most_steps) const {
    int cost = field_.at(goal);
    // What cannot be entered is bumped from beside it.
    if (const auto beside = costs_[goal] == 0 ? field_.step_down(goal) : std::nullopt;
        beside && purpose == Goal::gift) {
        cost = field_.at(*beside);
    }
    if (cost < best.cost && cost <= most_steps * cost_of_a_step &&
        (purpose == Goal::lantern ||
         !std::ranges::contains(done_, goal, &std::pair<Point, TerrainId>::first))) {
        best = {purpose, goal, cost};
    }
}

GoalPlanner::Choice GoalPlanner::nearest_errand(const View& view, const FloorNotes& notes,
                                                const GearChooser& kit, bool is_leaving) {
    const PlayerView& player = view.player;
    const bool knows_way_down =
        !hunts_keeper(view) && stairs_ && field_.at(*stairs_) != DistanceField::unreached;
    // Where a floor can be come back to, what opens the way may be anywhere on it.
    const bool is_searching = (view.pack->laws.keeps_floors || exits_.visits() > 1) &&
                              !(knows_way_down && notes[*stairs_].role == Role::goal);
    is_leaving = is_leaving && (!is_searching || notes.turns_here(view) > turns_of_patience);
    const double eagerness = is_leaving && knows_way_down ? greed_in_leaving
                             : is_searching               ? greed_in_searching
                                                          : habits_.greed;
    Choice best = is_searching ? nearest_lead(view, notes, exits_.visits() > visits_before_it_tries_anything)
                               : Choice{};
    if (notes.turns_here(view) <= 2 * turns_of_patience) {
        for (const FloorItemView& loot : view.items) {
            if (const double gain = kit.gain(view, loot); gain * habits_.greed > 0) {
                offer(best, Goal::loot, loot.position, gain * steps_for_a_point_of_worth * eagerness);
            }
        }
        for (const Point gift : gifts_) {
            if (const double worth = gift_worth(view, notes, gift);
                worth > least_gift && gift != player.position) {
                offer(best, Goal::gift, gift, (worth - least_gift) * steps_for_a_point_of_worth * eagerness);
            }
        }
    }
    for (const MonsterView& monster : view.monsters) {
        if (habits_.stalks && monster.mind == Mind::asleep &&
            mean(blow_range(*view.pack, player, monster)) >= monster.health) {
            prey_.insert(monster.id);
        } else {
            prey_.erase(monster.id);
        }
    }
    for (const Sighting& monster : notes.sightings()) {
        // The way to a sleeper may lead out of sight of it.
        if (monster.is_asleep && prey_.contains(monster.id) && notes.overtime(view) < 0) {
            offer(best, Goal::prey, monster.position,
                  steps_to_prey + (5.0 * habits_.wariness / cost_of_a_step));
        }
        if (const Monster& kind = (*view.pack)[monster.kind];
            hunts_keeper(view) && (kind.seals_goal || kind.guards_exits)) {
            offer(best, Goal::prey, monster.position, any_distance);
            if (best.purpose == Goal::prey) {
                return best;
            }
        }
    }
    if (brazier_ && player.max_health - player.health >= habits_.wounds_for_brazier) {
        offer(best, Goal::brazier, *brazier_, steps_to_a_brazier);
    } else if (brazier_) {
        offer(best, Goal::brazier, *brazier_, steps_in_passing);
    }

    const double curiosity = !knows_way_down     ? any_distance
                             : is_leaving        ? 0
                             : is_searching      ? any_distance
                             : has_seen_brazier_ ? habits_.curiosity
                                                 : steps_to_a_brazier;
    // What is near is seen to first, or it would be a walk back later.
    if (const Choice look = best_outlook(notes, player.position, curiosity);
        look.purpose != Goal::none && look.cost + (steps_in_passing * cost_of_a_step) < best.cost) {
        best = look;
    }
    if (best.purpose == Goal::none && brazier_) {
        offer(best, Goal::brazier, *brazier_, steps_to_a_brazier);
    }
    if (best.purpose == Goal::none && knows_way_down) {
        return {Goal::stairs, *stairs_};
    }
    return best;
}

/// A key, a lock that one fits, whoever holds one, or somebody to talk to. A lever is anything that a bump
/// changes.
GoalPlanner::Choice GoalPlanner::nearest_lead(const View& view, const FloorNotes& notes,
                                              bool tries_levers) const {
    const Pack& pack = *view.pack;
    Choice best;
    for (const FloorItemView& loot : view.items) {
        if (loot.item.kind && std::ranges::contains(pack.terrain.entries, loot.item.kind, &Terrain::key)) {
            offer(best, Goal::loot, loot.position, any_distance);
        }
    }
    for (const Sighting& monster : notes.sightings()) {
        if (drops_key(pack, pack[monster.kind])) {
            offer(best, Goal::prey, monster.position, any_distance);
        }
    }
    for (const MonsterView& other : view.others) {
        if (meeting_with(view, other).answers && !greeted_.contains(other.id)) {
            offer(best, Goal::gift, other.position, any_distance);
        }
    }
    view.cells.bounds().for_each([&](Point at) {
        const Spot& spot = notes[at];
        if (!spot.tile.ground || at == view.player.position) {
            return;
        }
        const Terrain& ground = pack[spot.tile.ground];
        const Effects& effects = spot.is_passable ? ground.on_enter : ground.on_bump;
        if (spot.key ? std::ranges::contains(view.player.inventory, spot.key, &ItemView::kind)
                     : !effects.empty() && (leaves_key(pack, effects) ||
                                            (!ground.is_harmful && is_lever(view, effects, tries_levers)))) {
            offer(best, Goal::gift, at, any_distance);
        }
    });
    return best;
}

/// A wide unknown is worth a longer walk than a corner of a known room.
GoalPlanner::Choice GoalPlanner::best_outlook(const FloorNotes& notes, Point here, double most_steps) const {
    Choice best;
    double best_score = 0;
    field_.bounds().for_each([&](Point at) {
        const int cost = notes[at].is_edge ? field_.at(at) : 0;
        if (cost == 0 || cost > most_steps * cost_of_a_step) {
            return;
        }
        // What lies towards the stairs can wait for the walk there.
        const int nearer_stairs =
            stairs_ ? std::max(steps_between(here, *stairs_) - steps_between(at, *stairs_), 0) : 0;
        const double score =
            (notes.unknown_near(at, outlook_radius) + least_outlook) /
            (cost + cost_of_setting_out + (nearer_stairs * cost_of_a_step * pull_away_from_stairs));
        if (score > best_score) {
            best_score = score;
            best = {Goal::look, at, cost};
        }
    });
    return best;
}

GoalPlanner::Choice GoalPlanner::nearest_leap(const FloorNotes& notes) const {
    Choice leap;
    costs_.bounds().for_each([&](Point at) {
        const auto edge = notes[at].footing == Footing::chasm ? field_.step_down(at) : std::nullopt;
        if (edge && field_.at(*edge) < leap.cost) {
            leap = {Goal::wander, at, field_.at(*edge)};
        }
    });
    return leap;
}

/// The way down is unknown or cut off, and no passage is left: try corners, a chasm, a lever, or look again.
GoalPlanner::Choice GoalPlanner::last_resort(const View& view, const FloorNotes& notes) const {
    Choice corner;
    Choice stalest{Goal::wander, view.player.position};
    field_.bounds().for_each([&](Point at) {
        if (const int cost = field_.at(at); cost > 0 && cost != DistanceField::unreached) {
            if (touches_unknown(notes, at)) {
                offer(corner, Goal::look, at, any_distance);
            } else if (notes[at].is_passable && notes[at].seen_on < notes[stalest.goal].seen_on) {
                stalest.goal = at;
            }
        }
    });
    const Choice leap = hunts_keeper(view) ? Choice{} : nearest_leap(notes);
    for (const Choice& choice : {corner, leap, nearest_lead(view, notes, true)}) {
        if (choice.purpose != Goal::none) {
            return choice;
        }
    }
    return stalest;
}

bool GoalPlanner::is_going_in_circles() const {
    return exits_.visits() > visits_before_it_stands_its_ground;
}

/// A cell that leads on along the route as well as the next one does.
std::optional<Point> GoalPlanner::harmless_sidestep(const View& view, const FloorNotes& notes) const {
    if (route_.size() < 2) {
        return std::nullopt;
    }
    for (const Point step : eight_directions) {
        const Point beside = view.player.position + step;
        if (steps_between(beside, route_[route_.size() - 2]) == 1 && notes.open()[beside] &&
            notes[beside].harm == 0 && blow_for_move(view, step).victims.empty()) {
            return beside;
        }
    }
    return std::nullopt;
}

Command GoalPlanner::step(const View& view, FloorNotes& notes) {
    if (route_.empty()) {
        const Command deed = purpose_ == Goal::brazier  ? Command{command::LightBrazier{}}
                             : purpose_ == Goal::stairs ? Command{command::Descend{}}
                                                        : Command{command::Wait{}};
        return refusal(view, deed) ? command::Wait{} : deed;
    }
    if (habits_.spares && !blow_for_move(view, route_.back() - view.player.position).victims.empty()) {
        route_.back() = harmless_sidestep(view, notes).value_or(route_.back());
    }
    const Point next = route_.back();
    const command::Move move{next - view.player.position};
    if (const MonsterView* other = view.other_at(next)) {
        greeted_.insert(other->id);
    }
    if (next == goal_ && purpose_ == Goal::gift) {
        done_.emplace_back(goal_, notes[goal_].tile.ground);
        route_.clear();
    }
    // A barrier gets one try. If it gives way, it is charted afresh.
    if (!notes[next].is_passable && view.monster_at(next) == nullptr) {
        notes.close(next);
    }
    return refusal(view, move) ? Command{command::Wait{}} : move;
}

}  // namespace wickdelve::bots
