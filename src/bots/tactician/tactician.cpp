#include "bots/judgement/worth.hpp"
#include "bots/players.hpp"
#include "bots/tactician/lighting.hpp"
#include "bots/tactician/tactics.hpp"
#include "bots/tune.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

Habits habits_of(const Style& style) {
    return {.wariness = static_cast<int>(style.sneaks ? T("sneakWary", 40) : T("wary", 20)),
            .curiosity = static_cast<int>(style.sneaks ? T("sneakCurious", 15) : T("curious", 30)),
            .wounds_for_brazier = static_cast<int>(T("wounds", 10)),
            .stalks = !style.sneaks && T("stalks", 1) > 0,
            .dives = style.dives};
}

class Tactician final : public Policy {
public:
    Tactician(const Pack& pack, const Style& style) : style_{style}, kit_{pack, style.shunned}, errands_{habits_of(style)} {}

    Command decide(const View& view) override {
        if (view.depth != depth_) {
            depth_ = view.depth;
            idle_turns_left_ = style_.idle_turns;
            is_leaving_ = false;
            watches_.clear();
        }
        chart_.update(view);
        watch_monsters(view);
        outlook_.study(view, chart_, in_view_);
        errands_.plan(view, chart_, kit_, is_leaving_ || should_leave(view));
        const bool is_fighting = outlook_.is_pressing() || is_in_harm(view);
        if (const auto light = set_lantern(view, is_fighting)) {
            return *light;
        }
        if (const auto boon = kit_.buy_boon(view, static_cast<int>(T("reserve", 150)))) {
            return *boon;
        }
        const Command command = is_fighting ? fight(view) : go_about(view);
        return shutter_for_gas(view, command).value_or(command);
    }

private:
    void watch_monsters(const View& view) {
        in_view_.clear();
        for (const MonsterView& monster : view.monsters) {
            auto watch = std::ranges::find(watches_, monster.id, &Watch::id);
            if (watch == watches_.end()) {
                watch = watches_.insert(watch, {monster.id, monster.position, monster.health, view.turn});
            }
            if (watch->seen_on != view.turn) {
                const Point player = view.player.position;
                const int gap = steps_between(monster.position, player);
                const bool came = gap < steps_between(watch->position, player);
                const bool had_cause_to_stay = gap == 1 || monster.is_noticing || monster.threat || watch->has_acted ||
                                               monster.is(Circumstance::unaware) || !monster.statuses.empty();
                watch->still_turns = came ? 0 : watch->still_turns + (had_cause_to_stay ? 0 : 1);
                watch->stale_turns = monster.health < watch->health ? 0 : watch->stale_turns + (monster.is(Circumstance::unaware) ? 0 : 1);
                watch->has_acted = monster.profile.stats.speed < 0 &&
                                   (monster.position != watch->position || (gap == 1 && view.player.health < health_));
                watch->position = monster.position;
                watch->health = monster.health;
                watch->seen_on = view.turn;
            }
            in_view_.push_back(*watch);
        }
        health_ = view.player.health;
    }

    [[nodiscard]] bool is_in_harm(const View& view) const {
        const Point here = view.player.position;
        return chart_.blast_at(*view.pack, here) > 0 || (chart_[here].harm > 0 && chart_[here].tile.cover);
    }

    [[nodiscard]] bool should_leave(const View& view) const {
        const bool is_dark_soon = view.player.lantern && view.player.oil < T("leaveOil", 30);
        return style_.dives || is_dark_soon || view.depth == view.pack->last_depth() ||
               view.player.health + kit_.healing(view) < T("leaveHealth", 12);
    }

    std::optional<Command> set_lantern(const View& view, bool is_fighting) {
        if (!view.player.lantern || set_lantern_on_ == view.turn) {
            return std::nullopt;
        }
        SettingId wanted = style_.lantern ? style_.lantern : lamplore_.choose(view, chart_, errands_, is_fighting);
        if (chart_[view.player.position].is_gas && !view.player.profile.has(Flag::cold_flame)) {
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
        if (move == nullptr || !player.lantern || player.lantern == SettingId{0} || player.profile.has(Flag::cold_flame) ||
            !chart_[player.position + move->dir].is_gas) {
            return std::nullopt;
        }
        set_lantern_on_ = view.turn;
        return command::SetLantern{SettingId{0}};
    }

    Command fight(const View& view) {
        const Point here = view.player.position;
        const Role role = chart_[here].role;
        const bool may_descend = (role == Role::goal || role == Role::exit) && !refusal(view, command::Descend{});
        Forecast as_it_stands{view, chart_, style_.uses_terrain};
        const Cost cost = outlook_.cost_of(as_it_stands);
        const double toll = cost.now + cost.later;

        chart_.price(view, cost_of_a_step, costs_);
        Aims aims{.from_goal = &from_goal_, .uses_terrain = style_.uses_terrain, .will_recharge = errands_.brazier().has_value()};
        if (const auto stairs = errands_.stairs(); stairs && (toll > T("leastToll", 3) || may_descend)) {
            from_goal_.compute(costs_, std::array{*stairs});
            const bool is_sealed = chart_[*stairs].role == Role::goal;
            if (const int way = from_goal_.at(here); way != DistanceField::unreached && !(is_sealed && here == *stairs && !may_descend)) {
                const int steps = way / cost_of_a_step;
                const bool is_done = errands_.purpose() == Errands::Purpose::stairs || is_sealed;
                const double forgone = is_done ? 0 : errands_.has_seen_brazier() && !errands_.brazier() ? T("forgone", 6) : T("forgoneBrazier", 20);
                const double strain = toll > (view.player.health + kit_.healing(view)) * T("strain", 0.7) ? 2 : 1;
                if (outlook_.cost_of_flight(steps, from_goal_) + forgone + (steps * T("stepRisk", 0.1)) <= toll * strain) {
                    if (may_descend) {
                        return command::Descend{};
                    }
                    aims.pull = T("flightPull", 2);
                    aims.resolve = T("flightResolve", 0.25);
                    return choose_tactic(view, chart_, kit_, outlook_, aims);
                }
            }
        }

        const std::vector<Point>& route = errands_.route();
        from_goal_.compute(costs_, std::array{route.empty() ? here : route.front()});
        int stalest = 0;
        for (std::size_t index = 0; index < in_view_.size(); ++index) {
            stalest = index == 0 ? in_view_[index].stale_turns : std::min(stalest, in_view_[index].stale_turns);
        }
        aims.pull = 0.01 + (std::max(stalest - 8, 0) * 0.1);
        if (style_.sneaks && stalest < T("sneakPatience", 40) && !route.empty()) {
            aims.pull = T("sneakPull", 1.5);
            aims.resolve = T("sneakResolve", 0.25);
        }
        return choose_tactic(view, chart_, kit_, outlook_, aims);
    }

    Command go_about(const View& view) {
        const PlayerView& player = view.player;
        const bool is_brazier_near = errands_.purpose() == Errands::Purpose::brazier && errands_.route().size() < 15;
        if (player.health <= player.max_health * T("healAt", 0.55) && !is_brazier_near) {
            if (const auto remedy = kit_.heal(view)) {
                return *remedy;
            }
        }
        if (const auto chore = kit_.tidy(view).or_else([&] { return use_at_leisure(view); })) {
            return *chore;
        }
        const Command step = errands_.step(view, chart_);
        const bool is_resting_place = chart_[player.position].role == Role::lit_brazier || std::holds_alternative<command::Descend>(step);
        if (idle_turns_left_ > 0 && is_resting_place) {
            --idle_turns_left_;
            return command::Wait{};
        }
        return step;
    }

    /// Tries an unknown item where the worst of them would do little harm, or uses a known one that pays now.
    [[nodiscard]] std::optional<Command> use_at_leisure(const View& view) const {
        const PlayerView& player = view.player;
        if (!view.monsters.empty() || !player.statuses.empty() || chart_[player.position].is_gas) {
            return std::nullopt;
        }
        for (int slot = 0; slot < std::ssize(player.pack); ++slot) {
            const ItemView& item = player.pack[static_cast<std::size_t>(slot)];
            if (const Item* kind = kit_.usable(view, item)) {
                if (kind->use && kind->use->aim == Aim::self && healing_of(kind->use->effects) == 0 && pays_now(view, kind->use->effects)) {
                    return command::Use{slot};
                }
            } else if (!item.kind && player.health > T("tryHealth", 14) && is_time_to_try(view, item)) {
                return command::Use{slot};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool pays_now(const View& view, const Effects& effects) const {
        const bool reveals = std::ranges::any_of(effects, [](const Effect& each) { return std::holds_alternative<effect::Reveal>(each.kind); });
        return reveals ? !errands_.stairs() && chart_.turns_here(view) % 50 == 1 : benefit_of(view, effects) >= 4;
    }

    static bool is_time_to_try(const View& view, const ItemView& item) {
        const PlayerView& player = view.player;
        int most_healing = 0;
        for (const Item* kind : possible_kinds(view, item)) {
            most_healing = std::max(most_healing, kind->use ? healing_of(kind->use->effects) : 0);
        }
        const bool is_crowded = std::ssize(player.pack) >= view.pack->laws.player.slots - T("crowded", 1);
        const bool has_room_to_heal = most_healing > 0 && 2 * (player.max_health - player.health) >= most_healing;
        return is_crowded || has_room_to_heal || (item.count > 1 && most_healing == 0);
    }

    Style style_;
    Chart chart_;
    Kit kit_;
    Errands errands_;
    Outlook outlook_;
    Lamplore lamplore_;
    std::vector<Watch> watches_;
    std::vector<Watch> in_view_;  ///< as the View lists them
    Costs costs_;
    DistanceField from_goal_;
    int depth_ = -1;
    int health_ = 0;
    int set_lantern_on_ = -1;
    int idle_turns_left_ = 0;
    bool is_leaving_ = false;
};

}  // namespace

std::unique_ptr<Policy> make_tactician(const Pack& pack, const Style& style) {
    return std::make_unique<Tactician>(pack, style);
}

}  // namespace wickdelve::bots
