#include "bots/tactician/fight_costs.hpp"

#include <cmath>

#include "bots/judgement/worth.hpp"

namespace wickdelve::bots {
namespace {

constexpr int horizon = 10;
constexpr int steps_of_retreat = 3;
constexpr int turns_before_it_is_not_coming = 2;
constexpr int turns_before_it_is_let_be = 14;
constexpr int turns_before_it_is_not_lost = 25;
constexpr int turns_before_a_tracker_is_faced = 2;

// That a foe which is being slipped by gets in a blow.
constexpr double odds_when_cornered = 0.5;
constexpr double odds_when_exposed = 0.3;
constexpr double odds_when_near = 0.3;
constexpr double cost_of_a_stir = 1.5;

/// Health seldom divides evenly into blows.
constexpr double last_blow_wasted = 0.45;

/// The parts of these harms that come to pass.
constexpr double share_of_bleeding_in_time = 0.7;
constexpr double share_of_bowls_made = 0.8;
constexpr double share_of_priming_used = 0.35;
constexpr double share_of_slow_blows_taken = 0.3;

/// Of a fight with something whose blow puts out a lantern in the hand.
constexpr double share_of_time_snuffed = 0.7;

/// An ambush may be spoilt, and this many blows are taken on average for that.
constexpr double blows_of_a_spoilt_ambush = 0.3;
constexpr double cost_of_stalking = 0.4;
constexpr double blows_of_one_let_loose = 2;

double announced_harm(const Pack& pack, const Monster& kind) {
    double worst = 1;
    for (const Behaviour& each : kind.behaviours) {
        if (const auto* cast = std::get_if<behaviour::Cast>(&each.kind);
            cast != nullptr && !cast->warning.empty()) {
            worst = std::max(worst, harm_of(pack, cast->ability.effects));
        }
    }
    return worst;
}

int reach_of(const Attack& attack) {
    return attack.shape == Shape::ranged ? attack.range.value : attack.shape == Shape::reach ? 2 : 1;
}

bool is_lined_up(Point a, Point b) {
    return a + (step_towards(a, b) * steps_between(a, b)) == b;
}

}  // namespace

void FightCosts::study(const View& view, const FloorNotes& notes, const std::vector<MonsterNotes>& watches,
                       bool slips_by) {
    view_ = &view;
    notes_ = &notes;
    foes_.clear();
    fields_.resize(std::max(fields_.size(), view.monsters.size()));
    for (std::size_t index = 0; index < view.monsters.size(); ++index) {
        foes_.push_back(size_up(view.monsters[index], watches[index]));
        foes_.back().is_shunned = slips_by && can_be_lost(foes_.back(), watches[index]);
    }
    // Stepping back from some foes while fighting others would only put the fight off.
    if (!can_be_shaken_off()) {
        for (Foe& foe : foes_) {
            foe.is_shunned = foe.is_shunned && foe.seen->is(Circumstance::unaware) &&
                             steps_between(foe.seen->position, view.player.position) > 1;
        }
    }
    for (std::size_t index = 0; index < foes_.size() && is_pressing(); ++index) {
        fields_[index].compute(notes.open(), std::array{view.monsters[index].position}, horizon);
    }
}

FightCosts::Foe FightCosts::size_up(const MonsterView& monster, const MonsterNotes& watch) const {
    const Pack& pack = *view_->pack;
    const PlayerView& player = view_->player;
    const Monster& kind = pack[monster.kind];
    const int gap = steps_between(monster.position, player.position);
    const auto* guard = kind.does<behaviour::Guard>();
    const bool is_frozen =
        kind.does<behaviour::FreezeInLight>() != nullptr && !monster.is(Circumstance::in_dark);
    const bool is_unaware = monster.is(Circumstance::unaware);

    Foe foe{.seen = &monster,
            .terms = terms_with(*view_, monster, player.circumstances & light_circumstances,
                                monster.circumstances & light_circumstances),
            .mark_harm =
                monster.threat ? std::max(mean(monster.threat->damage), announced_harm(pack, kind)) : 0,
            .speed = monster.traits.stats.speed,
            .reach = reach_of(kind.attack),
            .rests = is_unaware || monster.threat || monster.mind == Mind::fleeing ||
                     (monster.traits.stats.speed < 0 && watch.has_acted)};
    foe.comes = !is_frozen && monster.mind != Mind::fleeing && (guard == nullptr || guard->radius > 0) &&
                watch.still_turns < turns_before_it_is_not_coming;
    foe.can_be_lured = monster.is(Circumstance::lured) || !watch.was_lured;
    foe.is_held_off =
        is_frozen || (kind.does<behaviour::ShunLight>() != nullptr && monster.mind != Mind::asleep);
    const bool is_near = gap <= (is_unaware && !monster.is(Circumstance::lured) ? 2 : horizon - 2);
    const bool matters = foe.comes || monster.is(Circumstance::lured) ||
                         (foe.terms.sniping > 0 && monster.mind == Mind::hunting) ||
                         (gap <= foe.reach && !is_frozen);
    foe.is_engaged = monster.is_in_line && monster.mind != Mind::asleep && is_near && matters &&
                     (watch.stale_turns < turns_before_it_is_let_be || gap <= foe.reach);
    return foe;
}

bool FightCosts::is_pressing() const {
    return std::ranges::any_of(foes_, [](const Foe& foe) { return foe.is_engaged || foe.seen->threat; });
}

bool FightCosts::can_be_shaken_off() const {
    return std::ranges::none_of(foes_, [](const Foe& foe) { return foe.is_engaged && !foe.is_shunned; });
}

bool FightCosts::can_be_lost(const Foe& foe, const MonsterNotes& watch) const {
    const MonsterView& monster = *foe.seen;
    const Monster& kind = (*view_->pack)[monster.kind];
    if (watch.stale_turns > turns_before_it_is_not_lost || kind.senses.dread ||
        view_->player.traits.has(Flag::held)) {
        return false;
    }
    const bool is_outrun = foe.speed < view_->player.traits.stats.speed;
    const bool follows_in_dark = kind.senses.scent || monster.traits.stats.night_sight > 0;
    // It has the better of a wader, who cannot get away.
    if (monster.traits.has(Flag::aquatic) && monster.mind == Mind::hunting) {
        return false;
    }
    return monster.mind != Mind::hunting || stays_put(kind) || is_outrun || !follows_in_dark ||
           (foe.speed <= 0 && watch.stale_turns < turns_before_a_tracker_is_faced);
}

int FightCosts::distance(std::size_t foe, const Body& body, Point player) const {
    const int straight = steps_between(body.at, player);
    const bool is_as_studied = body.at == foes_[foe].seen->position && !body.fighter->traits.has(Flag::flies);
    return is_as_studied ? std::min(fields_[foe].at(player), straight + horizon) : straight;
}

Terms FightCosts::terms_in(std::size_t index, const LanternPlace& lantern, Point player, Point foe) const {
    const std::pair light{light_on(*view_, *notes_, lantern, player),
                          light_on(*view_, *notes_, lantern, foe)};
    auto& known = foes_[index].known_terms;
    const auto found = std::ranges::find(known, light, [](const auto& each) { return each.first; });
    if (found != known.end()) {
        return found->second;
    }
    return known.emplace_back(light, terms_with(*view_, *foes_[index].seen, light.first, light.second))
        .second;
}

/// With the foe where it will stand to fight.
Terms FightCosts::terms_of_bout(std::size_t index, const Estimate& estimate) const {
    const Foe& foe = foes_[index];
    const Point player = estimate.player().at;
    const Point at = estimate.monster(index).at;
    const bool closes = foe.comes && steps_between(at, player) > foe.reach;
    const Point stand = closes ? fields_[index].step_down(player).value_or(at) : at;
    Terms terms = terms_in(index, estimate.lantern(), player, stand);
    if (!estimate.lantern().is_down && estimate.lantern().setting && snuffs((*view_->pack)[foe.seen->kind]) &&
        !view_->player.traits.has(Flag::steady_flame)) {
        const Terms snuffed = terms_in(index, {player, SettingId{0}}, player, stand);
        terms.my_blow += (snuffed.my_blow - terms.my_blow) * share_of_time_snuffed;
        terms.blow += (snuffed.blow - terms.blow) * share_of_time_snuffed;
    }
    return terms;
}

/// If the foe would be left staring at the lantern, adds the cost of creeping up on it and finishing it.
bool FightCosts::add_ambush(std::size_t index, const Estimate& estimate, Cost& cost) const {
    const Foe& foe = foes_[index];
    const Point player = estimate.player().at;
    const auto ambush = foe.can_be_lured && !estimate.monster(index).is_provoked
                            ? ambush_on(*view_, *notes_, estimate.lantern(), *foe.seen, player)
                            : std::nullopt;
    if (!ambush) {
        return false;
    }
    const Terms terms = terms_in(index, estimate.lantern(), ambush->strike_from, ambush->stands_at);
    const double left = foe.seen->health - terms.my_sneak_blow;
    const double more_blows = left > -1 ? std::max((left / terms.my_blow) + last_blow_wasted, 0.0) : 0;
    const double steps = std::sqrt(squared_distance(player, ambush->strike_from));
    cost.later +=
        ((terms.blow + terms.sniping) * (std::max(more_blows - 1, 0.0) + blows_of_a_spoilt_ambush)) +
        cost_of_stalking;
    cost.turns += steps + 1 + more_blows;
    return true;
}

FightCosts::FoeShare FightCosts::bout_with(std::size_t index, const Estimate& estimate, Cost& cost) const {
    const Foe& foe = foes_[index];
    const Terms terms = terms_of_bout(index, estimate);
    const Body& body = estimate.monster(index);
    const Point player = estimate.player().at;
    const int gap = distance(index, body, player);
    const double in_hand = estimate.lantern().is_down ? 0 : std::max(terms.my_bowl - terms.my_blow, 0.0);
    const double health = body.health - (in_hand * share_of_bowls_made) -
                          (body.bleeding * share_of_bleeding_in_time) -
                          std::max((body.primed * share_of_priming_used) - terms.my_blow, 0.0);
    const double alive = body.health < foe.seen->health
                             ? std::clamp((body.health / terms.my_blow) + last_blow_wasted, 0.0, 1.0)
                             : 1;
    FoeShare share{.blows = std::max((health / terms.my_blow) + last_blow_wasted, alive),
                   .blow = std::max(terms.blow - estimate.shield(), std::min(terms.blow, 1.0)),
                   .sniping = terms.sniping};

    const int to_walk = std::max(gap - (is_lined_up(body.at, player) ? foe.reach : 1), 0);
    const double walking = foe.speed > 0 ? to_walk / 2 : foe.speed < 0 ? 2 * to_walk : to_walk;
    const double delay = std::max(body.idle, foe.rests ? 1.0 : 0.0) + (to_walk > 0 ? body.held : 0);
    const int my_reach = view_->player.attack->shape == Shape::ranged || is_lined_up(body.at, player)
                             ? reach_of(*view_->player.attack)
                             : 1;
    const int out_of_reach = std::max(gap - my_reach, 0);
    if (foe.comes || to_walk == 0) {
        share.arrives = walking + delay;
        share.ready = std::max(foe.speed > 0 ? out_of_reach / 2.0
                                             : out_of_reach + (out_of_reach > 0 && delay > 0 ? 1.0 : 0.0),
                               1.0);
    } else {
        share.ready = 1 + out_of_reach;
        share.arrives = std::max<double>(to_walk, delay);
    }

    if (share.arrives < 1) {
        cost.now += share.blow * alive * (1 - share.arrives);
        cost.worst_now += alive > 0.1 ? terms.worst_blow : 0;
    }
    cost.worst_round += share.arrives < 2 ? terms.worst_blow * alive : 0;
    share.blow *= foe.speed < 0 ? share_of_slow_blows_taken : 1;
    return share;
}

/// This turn's blow goes into `cost`. What is returned is for leaving the foe near, and able to follow.
double FightCosts::cost_of_shunning(std::size_t index, const Estimate& estimate, Cost& cost) const {
    const FoeShare share = bout_with(index, estimate, cost);
    const Point at = estimate.player().at;
    const Point foe = estimate.monster(index).at;
    const int gap = steps_between(at, foe);
    const bool has_way_out = std::ranges::any_of(eight_directions, [&](Point step) {
        return notes_->open()[at + step] && steps_between(at + step, foe) > 2;
    });
    const bool is_exposed = (*notes_)[at].is_lit || notes_->footfall_at(*view_, at) >= gap;
    const double odds = (gap == 1 ? odds_when_cornered : 0) +
                        (gap == 2 && !has_way_out ? odds_when_cornered : 0) +
                        (is_exposed ? odds_when_exposed : 0) + (odds_when_near / (1 + share.arrives));
    return (share.blow + share.sniping + 1) * odds;
}

/// The cells beside `at` that attackers who come from the foe's side can spread into.
int FightCosts::room_to_attack(std::size_t foe, Point at) const {
    constexpr std::array ring{north, north_east, east, south_east, south, south_west, west, north_west};
    const DistanceField& field = fields_[foe];
    int room = 0;
    for (const Point step : ring) {
        const int steps = field.at(at + step);
        const auto leads_here = [&](Point other) {
            return steps_between(other, step) == 1 && field.at(at + other) <= field.at(at);
        };
        room += notes_->open()[at + step] && (steps <= field.at(at) || std::ranges::any_of(ring, leads_here))
                    ? 1
                    : 0;
    }
    return std::max(room, 1);
}

/// The least room that a short retreat could leave them, with a little added for each step of it.
double FightCosts::narrowest_stand(std::size_t foe, Point at, int steps_left) const {
    constexpr double trouble_of_a_step = 0.15;
    double least = room_to_attack(foe, at);
    for (const Point step : eight_directions) {
        const Point next = at + step;
        const Spot& spot = (*notes_)[next];
        if (steps_left > 0 && least > 1 && spot.is_passable && spot.cost > 0 &&
            spot.cost <= 2 * cost_of_a_step && fields_[foe].at(next) > fields_[foe].at(at) &&
            view_->monster_at(next) == nullptr) {
            least = std::min(least, narrowest_stand(foe, next, steps_left - 1) + trouble_of_a_step);
        }
    }
    return least;
}

Cost FightCosts::cost_of(const Estimate& estimate) const {
    Cost cost;
    const Point player = estimate.player().at;
    std::vector<FoeShare> shares;
    std::size_t leader = 0;
    int nearest = INT32_MAX;
    const bool has_moved_light =
        estimate.lantern().is_down || estimate.lantern().setting != view_->player.lantern;
    bool can_retreat = player != view_->player.position;
    for (std::size_t index = 0; index < foes_.size(); ++index) {
        const Foe& foe = foes_[index];
        const Body& body = estimate.monster(index);
        const bool is_off_its_mark =
            body.is_gone || body.is_stunned || body.at != foe.seen->position || body.health < -1;
        if (foe.seen->threat && !is_off_its_mark && std::ranges::contains(foe.seen->threat->cells, player)) {
            cost.now += foe.mark_harm;
            cost.worst_now += foe.seen->threat->damage.most;
        }
        if (foe.is_held_off && has_moved_light &&
            is_dark(*view_, *notes_, estimate.lantern(), foe.comes ? player : body.at)) {
            cost.later += mean(foe.seen->attack->damage) * blows_of_one_let_loose;
        }
        if (!body.is_gone && foe.is_shunned && !body.is_provoked) {
            cost.later += foe.is_engaged ? cost_of_shunning(index, estimate, cost) : 0;
        } else if (!body.is_gone && (foe.is_engaged || body.is_provoked) &&
                   !add_ambush(index, estimate, cost)) {
            cost.later += foe.is_shunned ? cost_of_a_stir : 0;
            shares.push_back(bout_with(index, estimate, cost));
            can_retreat = can_retreat && foe.speed <= 0 && shares.back().arrives >= 1;
            if (const int gap = distance(index, body, player); gap < nearest) {
                nearest = gap;
                leader = index;
            }
        }
    }

    const double room = shares.size() < 2 || fields_[leader].at(player) == DistanceField::unreached
                            ? static_cast<double>(shares.size())
                            : narrowest_stand(leader, player, can_retreat ? steps_of_retreat : 0);
    double clock = 1;
    for (auto next = shares.begin(); next != shares.end(); ++next) {
        const auto urgency = [&](const FoeShare& share) {
            return (share.blow + share.sniping + 0.01) /
                   (std::max(share.ready - clock, 0.0) + share.blows + 0.01);
        };
        std::iter_swap(next, std::ranges::max_element(next, shares.end(), {}, urgency));
        clock = std::max(clock, next->ready) + next->blows;
        next->ends = clock - 1;

        // With no room, it waits for the place of one that falls.
        const auto ahead = next - shares.begin() - static_cast<std::ptrdiff_t>(room);
        const double has_room =
            ahead >= 0 && next->arrives >= 1 ? shares[static_cast<std::size_t>(ahead)].ends + 1 : 0;
        cost.later += next->blow * std::max(next->ends - std::max({next->arrives, has_room, 1.0}), 0.0);
        cost.later += next->blows > 0 ? next->sniping * next->ends : 0;
    }
    cost.later += room - static_cast<int>(room);
    cost.turns += clock - 1;
    return cost;
}

double FightCosts::cost_of_flight(int steps, const DistanceField& from_refuge) const {
    double cost = 0;
    for (const Foe& foe : foes_) {
        if (foe.is_engaged) {
            const bool is_in_the_way =
                from_refuge.at(foe.seen->position) < from_refuge.at(view_->player.position);
            const double blows =
                foe.speed > 0 ? steps * 0.8
                              : (is_in_the_way ? 2.5 : 0) + (foe.reach > 1 ? steps * 0.5 : steps * 0.05);
            cost += (foe.terms.blow * blows) + (foe.terms.sniping * std::min(steps, horizon));
        }
    }
    return cost;
}

}  // namespace wickdelve::bots
