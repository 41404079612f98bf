#include "bots/judgement/worth.hpp"
#include "bots/players.hpp"
#include "bots/tactician/hiding.hpp"
#include "bots/tactician/lighting.hpp"
#include "bots/tactician/openings.hpp"
#include "bots/tactician/tactics.hpp"
#include "content/model/effect.hpp"
#include "mechanics/carrying.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

constexpr int plain_wariness = 20;
constexpr int sneak_wariness = 80;
constexpr int wariness_in_slipping_by = 15;
constexpr int shyness_in_slipping_by = 4;
constexpr double sneak_greed = 0.6;
constexpr int plain_curiosity = 5;
constexpr int wounds_worth_a_brazier = 10;
constexpr int steps_to_a_near_brazier = 15;
constexpr int oil_kept_from_boons = 160;
constexpr int oil_to_leave_at = 30;
constexpr int health_to_leave_at = 12;
constexpr double share_of_health_to_heal_at = 0.55;
constexpr int health_to_experiment_at = 14;
constexpr int slots_kept_free = 1;
constexpr int turns_between_scryings = 50;
constexpr double least_benefit_of_an_item = 4;

// Flight is weighed in points of health.
constexpr double least_toll_to_flee = 3;
constexpr double worth_of_a_floor = 6;
constexpr double worth_of_a_floor_with_brazier = 20;
constexpr double share_of_health_that_is_dire = 0.7;
constexpr double risk_of_a_step = 0.1;
constexpr double cost_of_fleeing_without_lantern = 8;
constexpr int steps_to_save_the_lantern = 5;

// These are `Priorities`.
constexpr double pull_of_flight = 2;
constexpr double resolve_in_flight = 0.25;
constexpr double pull_of_the_lantern = 1;
constexpr double pull_of_sneaking = 0.4;
constexpr double pull_of_impatience = 0.1;
constexpr double pull_of_overtime = 0.01;
constexpr double most_pull_of_overtime = 50;
constexpr int turns_of_stand_off = 8;
constexpr int turns_of_a_long_fight = 35;
constexpr int turns_of_a_mood = 100;

constexpr int turns_of_an_impasse = 20;
constexpr int turns_to_lie_in_wait = 4;
constexpr int turns_of_withdrawal = 8;

Habits habits_of(const Style& style) {
    return {.wariness = style.sneaks ? sneak_wariness : plain_wariness,
            .greed = style.sneaks ? sneak_greed : 1,
            .curiosity = style.sneaks ? 0 : plain_curiosity,
            .wounds_for_brazier = wounds_worth_a_brazier,
            .stalks = !style.sneaks,
            .spares = style.sneaks,
            .dives = style.dives};
}

class Tactician final : public Policy {
public:
    Tactician(const Pack& pack, const Style& style, std::uint64_t seed)
        : style_{style}, kit_{pack, style.tastes, style.sneaks},
          goals_{habits_of(style), {seed, style.stairs}}, lantern_chooser_{style.sneaks} {}

    Command decide(const View& view) override {
        if (view.depth != depth_) {
            depth_ = view.depth;
            idle_turns_left_ = style_.idle_turns;
            watches_.clear();
        }
        notes_.update(view);
        const bool slips_by = style_.sneaks && hiding_.holds(view, notes_, goals_);
        watch_monsters(view);
        fight_.study(view, notes_, in_view_, slips_by);
        goals_.plan(view, notes_, kit_, should_leave(view));
        if (const auto step_back = draw_out_blocker(view)) {
            return *step_back;
        }
        const bool is_fighting = (fight_.is_pressing() || is_in_harm(view)) && !is_heedless(view);
        if (const auto fire = is_fighting || style_.sneaks || !style_.uses_terrain
                                  ? std::nullopt
                                  : opening_fire(view, notes_, may_set_down(view))) {
            return *fire;
        }
        if (const auto light = set_lantern(view, is_fighting && !is_slipping_by())) {
            return *light;
        }
        if (const auto boon = kit_.buy_boon(view, oil_kept_from_boons)) {
            return *boon;
        }
        const Command command = is_fighting ? fight(view) : go_about(view);
        return shutter_for_gas(view, command).value_or(command);
    }

private:
    void watch_monsters(const View& view) {
        in_view_.clear();
        for (const MonsterView& monster : view.monsters) {
            auto watch = std::ranges::find(watches_, monster.id, &MonsterNotes::id);
            if (watch == watches_.end()) {
                watch = watches_.insert(watch, {monster.id, monster.position, monster.health, view.turn});
            }
            if (watch->seen_on != view.turn) {
                const Point player = view.player.position;
                const int gap = steps_between(monster.position, player);
                const bool came = gap < steps_between(watch->position, player);
                const bool had_cause_to_stay = gap == 1 || monster.is_noticing || monster.threat ||
                                               watch->has_acted || monster.is(Circumstance::unaware) ||
                                               !monster.statuses.empty();
                watch->still_turns = came ? 0 : watch->still_turns + (had_cause_to_stay ? 0 : 1);
                watch->stale_turns =
                    monster.health < watch->least_health
                        ? 0
                        : watch->stale_turns + (monster.is(Circumstance::unaware) && gap > 2 ? 0 : 1);
                watch->has_acted =
                    monster.traits.stats.speed < 0 &&
                    (monster.position != watch->position || (gap == 1 && view.player.health < health_));
                watch->position = monster.position;
                watch->least_health = std::min(watch->least_health, monster.health);
                watch->was_lured = watch->was_lured || monster.is(Circumstance::lured);
                watch->seen_on = view.turn;
            }
            in_view_.push_back(*watch);
        }
        health_ = view.player.health;
    }

    [[nodiscard]] bool may_set_down(const View& view) const {
        return style_.sets_down && can_set_down(*view.pack) && !view.player.lantern_at &&
               notes_.overtime(view) < 0;
    }

    /// A foe beside the player that mends as fast as it is struck.
    [[nodiscard]] const MonsterNotes* blocker(const View& view) const {
        const bool is_blocked = !in_view_.empty() && in_view_[0].stale_turns > turns_of_an_impasse &&
                                steps_between(in_view_[0].position, view.player.position) == 1;
        return is_blocked ? in_view_.data() : nullptr;
    }

    /// When nothing has shifted a blocker, backs away in the dark, so that it follows and leaves its healer.
    std::optional<Command> draw_out_blocker(const View& view) {
        const Point here = view.player.position;
        if (const MonsterNotes* foe = blocker(view);
            foe != nullptr && foe->stale_turns % turns_of_an_impasse == 0) {
            withdraws_from_ = foe->position;
            withdraws_until_ = view.turn + turns_of_withdrawal;
        }
        if (view.turn >= withdraws_until_) {
            return std::nullopt;
        }
        if (const command::SetLantern shutter{SettingId{0}}; !refusal(view, shutter)) {
            return shutter;
        }
        from_goal_.compute_flee(notes_.open(), std::array{withdraws_from_}, 2 * turns_of_withdrawal);
        const std::optional<Point> next = from_goal_.step_down(here);
        if (next && notes_[*next].harm == 0 && !refusal(view, command::Move{*next - here})) {
            return command::Move{*next - here};
        }
        withdraws_until_ = 0;
        return std::nullopt;
    }

    [[nodiscard]] bool is_slipping_by() const { return style_.sneaks && fight_.can_be_shaken_off(); }

    [[nodiscard]] bool is_in_harm(const View& view) const {
        const Point here = view.player.position;
        const Spot& spot = notes_[here];
        const bool is_alight = std::ranges::any_of(
            view.player.traits.parts, [](const Traits* part) { return static_cast<bool>(part->gives); });
        return is_alight || (spot.harm > 0 && (spot.tile.cover || spot.gives)) || notes_.blast_at(here) > 0 ||
               notes_.kindling_at(view, here) > 0;
    }

    /// A blast or a blaze is soon over, unless the pack says otherwise.
    [[nodiscard]] bool is_worth_waiting_out(const View& view, Point next) const {
        return notes_.overtime(view) < turns_of_patience &&
               (notes_.blast_at(next) > 0 || notes_[next].gives || notes_.kindling_at(view, next) > 0);
    }

    /// Long after its patience has run out, it takes turns at fighting and at walking on regardless.
    [[nodiscard]] bool is_heedless(const View& view) const {
        return notes_.overtime(view) > 2 * turns_of_patience && (view.turn / turns_of_a_mood) % 2 == 0;
    }

    [[nodiscard]] bool should_leave(const View& view) const {
        const bool is_dark_soon = view.player.lantern && view.player.oil < oil_to_leave_at;
        return style_.rushes || is_dark_soon || view.depth == view.pack->last_depth() ||
               view.player.health + kit_.healing(view) < health_to_leave_at;
    }

    std::optional<Command> set_lantern(const View& view, bool is_fighting) {
        if (!view.player.lantern || set_lantern_on_ == view.turn) {
            return std::nullopt;
        }
        SettingId wanted =
            style_.lantern ? style_.lantern : lantern_chooser_.choose(view, notes_, goals_, is_fighting);
        if (is_fighting && !style_.lantern) {
            wanted = setting_for_fight(view, notes_, fight_,
                                       view.player.lantern_at ? view.player.lantern : wanted);
        } else if (view.player.lantern_at) {
            return std::nullopt;
        }
        if (view.monsters.empty() && (style_.walks_by_flint || style_.rhythm > 0)) {
            const bool is_open = style_.rhythm > 0 && (view.turn / style_.rhythm) % 2 == 0;
            wanted = is_open ? view.pack->laws.lantern->starts : SettingId{0};
        }
        if (notes_[lantern_now(view).at].is_gas && !view.player.traits.has(Flag::cold_flame)) {
            wanted = SettingId{0};
        }
        if (wanted == view.player.lantern || refusal(view, command::SetLantern{wanted})) {
            return std::nullopt;
        }
        set_lantern_on_ = view.turn;
        return command::SetLantern{wanted};
    }

    /// Even a bot that is held to one setting does not blow itself up.
    std::optional<Command> shutter_for_gas(const View& view, const Command& next) {
        const PlayerView& player = view.player;
        const auto* move = std::get_if<command::Move>(&next);
        if (move == nullptr || !player.lantern || player.lantern_at || player.lantern == SettingId{0} ||
            player.traits.has(Flag::cold_flame) || !notes_[player.position + move->dir].is_gas) {
            return std::nullopt;
        }
        set_lantern_on_ = view.turn;
        return command::SetLantern{SettingId{0}};
    }

    /// Whether running for the stairs costs less than seeing the fight out. If so, `from_goal_` leads there.
    bool is_flight_better(const View& view, bool may_descend) {
        const Point here = view.player.position;
        const std::optional<Point> stairs = goals_.stairs();
        const Cost cost = fight_.cost_of(Estimate{view, notes_, style_.uses_terrain});
        const double toll = cost.now + cost.later;
        if (!stairs || goals_.is_going_in_circles() || view.exits_barred_by ||
            (!may_descend && (here == *stairs || goals_.hunts_keeper(view) || toll <= least_toll_to_flee))) {
            return false;
        }
        from_goal_.compute(costs_, std::array{*stairs});
        if (from_goal_.at(here) == DistanceField::unreached) {
            return false;
        }
        const int steps = from_goal_.at(here) / cost_of_a_step;
        const bool is_done =
            goals_.purpose() == GoalPlanner::Goal::stairs || notes_[*stairs].role == Role::goal;
        const bool has_had_brazier = goals_.has_seen_brazier() && !goals_.brazier();
        const double forgone = has_had_brazier ? worth_of_a_floor : worth_of_a_floor_with_brazier;
        const double for_lantern = view.player.lantern_at ? cost_of_fleeing_without_lantern : 0;
        const bool is_dire = toll > (view.player.health + kit_.healing(view)) * share_of_health_that_is_dire;
        return fight_.cost_of_flight(steps, from_goal_) + (is_done ? 0 : forgone) + for_lantern +
                   (steps * risk_of_a_step) <=
               (is_dire ? 2 * toll : toll);
    }

    Command fight(const View& view) {
        const Point here = view.player.position;
        const Role role = notes_[here].role;
        const bool may_descend =
            (role == Role::goal || here == goals_.stairs()) && !refusal(view, command::Descend{});
        notes_.price(view, is_slipping_by() ? wariness_in_slipping_by : cost_of_a_step, costs_);
        if (is_slipping_by()) {
            notes_.price_exposure(view, shyness_in_slipping_by, costs_);
        }
        Priorities priorities{.from_goal = &from_goal_,
                              .uses_terrain = style_.uses_terrain,
                              .may_set_down = may_set_down(view),
                              .blocked_at = blocker(view) != nullptr ? std::optional{blocker(view)->position}
                                                                     : std::nullopt,
                              .will_recharge = goals_.brazier().has_value()};
        if ((may_descend && role == Role::goal) || is_flight_better(view, may_descend)) {
            priorities.pull = pull_of_flight;
            priorities.resolve = resolve_in_flight;
            priorities.may_set_down = false;
            const std::optional<Point> lantern = view.player.lantern_at;
            if (lantern && lantern != here && !may_descend &&
                steps_between(*lantern, here) <= steps_to_save_the_lantern) {
                from_goal_.compute(costs_, std::array{*lantern});
            }
            return may_descend ? command::Descend{} : choose_tactic(view, notes_, kit_, fight_, priorities);
        }

        const std::vector<Point>& route = goals_.route();
        if (is_slipping_by() && !is_in_harm(view) && (route.empty() || kit_.tidy(view)) &&
            fight_.cost_of(Estimate{view, notes_, style_.uses_terrain}).now == 0) {
            return go_about(view);
        }
        from_goal_.compute(costs_, std::array{route.empty() ? here : route.front()});
        // A fight in which nobody is hurt gives way to the errand, so that no stand-off lasts.
        const int stale_turns =
            in_view_.empty() ? 0 : std::ranges::min(in_view_, {}, &MonsterNotes::stale_turns).stale_turns;
        // Nor does one against something that summons without end.
        fight_began_on_ = view.turn - fought_on_ > turns_of_stand_off ? view.turn : fight_began_on_;
        fought_on_ = view.turn;
        const int overtime =
            std::max(stale_turns - turns_of_stand_off, view.turn - fight_began_on_ - turns_of_a_long_fight);
        priorities.pull = pull_of_impatience * (std::clamp(overtime, 0, turns_of_a_long_fight) + 0.1);
        // Nor does one that is broken off and begun again, over and over.
        priorities.pull += std::clamp(notes_.overtime(view) * pull_of_overtime, 0.0, most_pull_of_overtime);
        if (view.player.lantern_at && !LanternChooser::can_hide(view)) {
            priorities.pull = std::max(priorities.pull, pull_of_the_lantern);
        }
        if (is_slipping_by()) {
            priorities.pull = std::max(priorities.pull, pull_of_sneaking);
        }
        return choose_tactic(view, notes_, kit_, fight_, priorities);
    }

    /// The lantern is down, and a foe that was there a moment ago has yet to come into its light.
    [[nodiscard]] bool is_lying_in_wait(const View& view) const {
        return view.player.lantern_at && view.player.is(Circumstance::in_dark) &&
               LanternChooser::can_hide(view) && view.turn - fought_on_ <= turns_to_lie_in_wait &&
               std::ranges::any_of(notes_.sightings(), [&](const Sighting& foe) {
                   return !foe.is_asleep && foe.turn < view.turn &&
                          view.turn - foe.turn <= turns_to_lie_in_wait && !view.sees(foe.position);
               });
    }

    Command go_about(const View& view) {
        if (is_lying_in_wait(view)) {
            return command::Wait{};
        }
        const PlayerView& player = view.player;
        const bool is_brazier_near = goals_.purpose() == GoalPlanner::Goal::brazier &&
                                     std::ssize(goals_.route()) < steps_to_a_near_brazier;
        if (player.health <= player.max_health * share_of_health_to_heal_at && !is_brazier_near) {
            if (const auto remedy = kit_.heal(view)) {
                return *remedy;
            }
        }
        if (const auto chore = kit_.tidy(view).or_else([&] { return use_at_leisure(view); })) {
            return *chore;
        }
        const std::vector<Point>& route = goals_.route();
        if (!route.empty() && is_worth_waiting_out(view, route.back())) {
            return command::Wait{};
        }
        if (const auto spark = style_.walks_by_flint ? spark_to_see_by(view) : std::nullopt) {
            return *spark;
        }
        // Asking for a step uses up the one try at a barrier, so this comes first.
        const bool is_on_stairs = goals_.purpose() == GoalPlanner::Goal::stairs && route.empty();
        if (idle_turns_left_ > 0 && (notes_[player.position].role == Role::lit_brazier || is_on_stairs)) {
            --idle_turns_left_;
            return command::Wait{};
        }
        return goals_.step(view, notes_);
    }

    /// On every other turn, at something that will not catch.
    [[nodiscard]] std::optional<Command> spark_to_see_by(const View& view) const {
        for (const Point step : eight_directions) {
            const Spot& spot = notes_[view.player.position + step];
            const bool is_inert = spot.is_passable && !spot.tile.cover && !spot.tile.air &&
                                  (*view.pack)[spot.tile.ground].tags.empty();
            if (view.turn % 2 == 0 && view.monsters.empty() && is_inert &&
                !refusal(view, command::Flint{step})) {
                return command::Flint{step};
            }
        }
        return std::nullopt;
    }

    /// Tries an unknown item where the worst of them would do little harm, or uses a known one that pays now.
    [[nodiscard]] std::optional<Command> use_at_leisure(const View& view) const {
        const PlayerView& player = view.player;
        if (!view.monsters.empty() || !player.statuses.empty() || notes_[player.position].is_gas) {
            return std::nullopt;
        }
        for (int slot = 0; slot < std::ssize(player.inventory); ++slot) {
            const ItemView& item = player.inventory[static_cast<std::size_t>(slot)];
            if (const Item* kind = kit_.usable(view, item)) {
                if (kind->use && kind->use->aim == Aim::self && healing_of(kind->use->effects) == 0 &&
                    pays_now(view, kind->use->effects)) {
                    return command::Use{slot};
                }
            } else if (!item.kind && player.health > health_to_experiment_at && is_time_to_try(view, item) &&
                       is_place_to_try(view, item)) {
                return command::Use{slot};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool pays_now(const View& view, const Effects& effects) const {
        const bool reveals = std::ranges::any_of(
            effects, [](const Effect& each) { return std::holds_alternative<effect::Reveal>(each.kind); });
        return reveals ? !goals_.stairs() && notes_.turns_here(view) % turns_between_scryings == 1
                       : benefit_of(view, effects) >= least_benefit_of_an_item;
    }

    /// Not where the wrong flask would set the ground alight.
    [[nodiscard]] bool is_place_to_try(const View& view, const ItemView& item) const {
        const auto would_spread = [&](const Effect& each) {
            const auto* touch = std::get_if<effect::Touch>(&each.kind);
            return touch != nullptr && notes_.is_flammable(*view.pack, view.player.position, touch->element);
        };
        return std::ranges::none_of(possible_kinds(view, item), [&](const Item* kind) {
            return kind->use && std::ranges::any_of(kind->use->effects, would_spread);
        });
    }

    static bool is_time_to_try(const View& view, const ItemView& item) {
        const PlayerView& player = view.player;
        int most_healing = 0;
        for (const Item* kind : possible_kinds(view, item)) {
            most_healing = std::max(most_healing, kind->use ? healing_of(kind->use->effects) : 0);
        }
        const bool is_crowded =
            std::ssize(player.inventory) >= view.pack->laws.player.slots - slots_kept_free;
        const bool has_room_to_heal =
            most_healing > 0 && 2 * (player.max_health - player.health) >= most_healing;
        return is_crowded || has_room_to_heal || (item.count > 1 && most_healing == 0);
    }

    Style style_;
    FloorNotes notes_;
    GearChooser kit_;
    GoalPlanner goals_;
    FightCosts fight_;
    LanternChooser lantern_chooser_;
    HidingPolicy hiding_;
    std::vector<MonsterNotes> watches_;
    std::vector<MonsterNotes> in_view_;  ///< as the View lists them
    Costs costs_;
    DistanceField from_goal_;
    int depth_ = -1;
    int health_ = 0;
    int fight_began_on_ = 0;
    int fought_on_ = 0;
    int set_lantern_on_ = -1;
    int idle_turns_left_ = 0;
    Point withdraws_from_;
    int withdraws_until_ = 0;
};

}  // namespace

std::unique_ptr<Policy> make_tactician(const Pack& pack, const Style& style, std::uint64_t seed) {
    return answering(std::make_unique<Tactician>(pack, style, seed), pack, style.tastes);
}

}  // namespace wickdelve::bots
