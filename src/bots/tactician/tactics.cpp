#include "bots/tactician/tactics.hpp"

#include <limits>

#include "bots/judgement/worth.hpp"
#include "bots/tactician/lighting.hpp"
#include "forecast/forecast.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::bots {
namespace {

constexpr double cost_of_a_turn = 0.15;
constexpr double cost_of_death = 120;
constexpr double cost_of_escaping = 6;
constexpr double worth_of_victory = 200;
constexpr double price_of_scarce_oil = 0.14;
constexpr double price_of_ample_oil = 0.05;
constexpr double price_of_setting_down = 0.5;
constexpr double price_of_bowling_blind = 0.7;
constexpr double price_of_a_step_to_fetch = 0.1;
constexpr int steps_from_the_lantern = 4;
constexpr double cost_of_straying = 1;
constexpr double worth_of_getting_past = 20;
constexpr double price_of_a_charge = 2.2;
constexpr double price_of_a_refillable_charge = 1;

/// An item is used when it saves this part of what it is worth at a good moment.
constexpr double thrift = 0.7;
constexpr double highest_price = 5;
constexpr std::size_t most_targets = 4;
constexpr int most_checks = 6;

/// Health matters more the less there is: this is what being down to `health` costs beyond the health itself.
double fear_at(double health) {
    constexpr double comfortable = 16;
    constexpr double steepness = 0.07;
    const double shortfall = std::max(comfortable - health, 0.0);
    const double curved = std::min(shortfall, comfortable);
    return steepness * curved * ((2 * shortfall) - curved);
}

struct Option {
    Command command;
    double loss = 0;  ///< with its price
    double price = 0;
    int spent_reserve = 0;
    bool is_gamble = false;
};

class Deliberation {
public:
    Deliberation(const View& view, const FloorNotes& notes, const GearChooser& kit, const FightCosts& costs,
                 const Priorities& priorities)
        : view_{view}, notes_{notes}, kit_{kit}, costs_{costs}, priorities_{priorities},
          estimate_{view, notes, priorities.uses_terrain}, reserve_{kit.healing(view)} {}

    Command best() {
        const PlayerView& player = view_.player;
        for (const MonsterView& monster : view_.monsters) {
            if (monster.is_in_line && targets_.size() < most_targets) {
                targets_.push_back(monster.position);
            }
        }
        for (const Point step : eight_directions) {
            consider_step(step);
        }
        consider(command::Wait{}, 0);
        if (notes_[player.position].role == Role::brazier) {
            consider(command::LightBrazier{}, 0);
        }
        if (player.lantern_at == player.position) {
            consider(command::PickUp{}, 0);
        }
        if (player.attack->shape == Shape::ranged) {
            consider_aimed(command::Shoot{}, 0);
        }
        if (player.skill_charges > 0) {
            consider_ability(command::UseSkill{}, (*view_.pack)[player.calling].skill.ability,
                             charge_price());
        }
        if (priorities_.uses_terrain && player.lantern) {
            consider_aimed(command::ThrowOil{}, view_.pack->laws.lantern->slick_cost * oil_price());
        }
        if (priorities_.may_set_down && lantern_lights(view_, notes_, lantern_now(view_), player.position) &&
            !refusal(view_, command::SetDown{})) {
            consider_setting_down();
        }
        for (int slot = 0; const ItemView& item : player.inventory) {
            consider_item(slot++, item);
        }
        return checked_best();
    }

private:
    [[nodiscard]] double charge_price() const {
        return priorities_.will_recharge ? price_of_a_refillable_charge : price_of_a_charge;
    }

    /// Oil is cheap while the lantern is full.
    [[nodiscard]] double oil_price() const {
        const double fullness =
            static_cast<double>(view_.player.oil) / std::max<int>(view_.pack->laws.lantern->capacity, 1);
        return price_of_scarce_oil + (fullness * (price_of_ample_oil - price_of_scarce_oil));
    }

    void consider_setting_down() {
        for (const Point target : bowling_targets(view_, notes_)) {
            const int steps = steps_between(view_.player.position, target);
            const double doubt =
                notes_[resting_place(view_, notes_, target)].is_known ? 0 : price_of_bowling_blind;
            consider(command::SetDown{target},
                     price_of_setting_down + doubt + (steps * price_of_a_step_to_fetch));
        }
    }

    [[nodiscard]] bool clears_the_way() const {
        const auto blocker =
            std::ranges::find(view_.monsters, priorities_.blocked_at, &MonsterView::position);
        return blocker != view_.monsters.end() &&
               estimate_.monster(static_cast<std::size_t>(blocker - view_.monsters.begin())).at !=
                   blocker->position;
    }

    /// Of the dread that gathers meanwhile, and of straying so far that its light is of no use.
    [[nodiscard]] double cost_of_leaving_lantern(double turns) const {
        const LanternPlace& lantern = estimate_.lantern();
        const Point at = estimate_.player().at;
        if (!lantern.is_down) {
            return 0;
        }
        const int strayed = std::max(steps_between(at, lantern.at) - steps_from_the_lantern, 0);
        return (is_dark(view_, notes_, lantern, at) ? cost_of_dark(view_, turns + 1) : 0) +
               (strayed * cost_of_straying);
    }

    void consider_step(Point step) {
        const Point to = view_.player.position + step;
        const Spot& spot = notes_[to];
        if (const MonsterView* other = view_.other_at(to);
            other != nullptr && !meeting_with(view_, *other).gives_way) {
            return;
        }
        const bool is_occupied = view_.foe_at(to) != nullptr;
        if (is_occupied || (spot.is_passable && spot.footing != Footing::chasm)) {
            consider(command::Move{step}, 0);
        }
        if (priorities_.uses_terrain && view_.player.lantern &&
            (is_occupied || spot.tile.cover || spot.tile.air)) {
            consider(command::Flint{step}, cost_of_a_turn);
        }
    }

    void consider_item(int slot, const ItemView& item) {
        if (!item.kind) {
            gamble_on(command::Use{slot}, item);
            return;
        }
        const Item* kind = kit_.usable(view_, item);
        if (kind == nullptr) {
            return;
        }
        const double price =
            kind->charges > 0 ? charge_price() : std::min(kit_.worth(item) * thrift, highest_price);
        if (kind->use && (kind->charges == 0 || item.charges > 0)) {
            const int remedy = kind->charges == 0 ? healing_of(kind->use->effects) : 0;
            spent_reserve_ = remedy;
            consider_ability(command::Use{slot}, *kind->use, remedy > 0 ? 0 : price);
            spent_reserve_ = 0;
        }
        if (!kind->on_impact.empty()) {
            consider_aimed(command::Throw{slot}, price);
        }
    }

    void consider_ability(const Command& command, const Ability& ability, double price) {
        ability.aim == Aim::self ? consider(command, price) : consider_aimed(command, price);
        const Point here = view_.player.position;
        for (const Point target : targets_) {
            if (ability.aim == Aim::lob && steps_between(target, here) > 1) {
                consider(aimed_at(command, target + step_towards(target, here)), price);
            }
        }
    }

    void consider_aimed(const Command& command, double price) {
        for (const Point target : targets_) {
            consider(aimed_at(command, target), price);
        }
    }

    void gamble_on(const Command& command, const ItemView& item) {
        constexpr double price_of_a_gamble = 2;
        if (2 * view_.player.health > view_.player.max_health) {
            return;
        }
        const std::vector<const Item*> kinds = possible_kinds(view_, item);
        double total = 0;
        for (const Item* kind : kinds) {
            estimate_.foresee(command, kind);
            total += loss();
        }
        if (!kinds.empty()) {
            options_.push_back(
                {command, (total / static_cast<double>(kinds.size())) + price_of_a_gamble, 0, 0, true});
        }
    }

    void consider(const Command& command, double price) {
        estimate_.foresee(command);
        options_.push_back({command, loss() + price, price, spent_reserve_});
    }

    /// A step or a pause on bare ground, with nothing announced, which the rules need not be asked about.
    [[nodiscard]] bool is_plainly_safe(const Command& command) const {
        const auto* move = std::get_if<command::Move>(&command);
        if (move == nullptr ? !std::holds_alternative<command::Wait>(command)
                            : !blow_for_move(view_, move->dir).victims.empty()) {
            return false;
        }
        bool is_bare = view_.player.statuses.empty();
        square_around(view_.player.position, 2).for_each([&](Point at) {
            const Spot& spot = notes_[at];
            is_bare = is_bare && !spot.tile.cover && !spot.tile.air && spot.harm == 0;
        });
        return is_bare && std::ranges::none_of(view_.monsters, [](const MonsterView& each) {
                   return each.threat || !each.statuses.empty();
               });
    }

    /// The estimate misses some ways to get hurt, so the best options are tried by the real rules, in order,
    /// until no other could be better.
    Command checked_best() {
        std::ranges::stable_sort(options_, {}, &Option::loss);
        Option best{command::Wait{}, std::numeric_limits<double>::max()};
        int checks = 0;
        for (Option& option : options_) {
            if (option.loss >= best.loss || checks == most_checks) {
                break;
            }
            if (refusal(view_, option.command)) {
                continue;
            }
            if (!option.is_gamble && !is_plainly_safe(option.command)) {
                ++checks;
                const Risk risk = forecast(view_, option.command).risk;
                spent_reserve_ = option.spent_reserve;
                estimate_.foresee(option.command);
                option.loss = loss(mean(risk.damage) + mean(risk.later)) + option.price;
            }
            best = option.loss < best.loss ? option : best;
        }
        return best.command;
    }

    /// What the ground does to the player this turn, and the turn that wading gives away.
    [[nodiscard]] double ground_harm(const Cost& cost) const {
        const Point at = estimate_.player().at;
        const Spot& spot = notes_[at];
        const bool has_moved = at != view_.player.position;
        const bool is_bogged = has_moved && !view_.player.traits.has(Flag::wades) &&
                               (spot.footing == Footing::wading || spot.footing == Footing::deep);
        const double swimming = spot.footing == Footing::deep ? 1 : 0;
        return spot.harm + notes_.blast_at(at) + notes_.kindling_at(view_, at) + swimming +
               (spot.is_gas ? 0.7 : 0) + (is_bogged ? cost.worst_round * 0.7 : 0);
    }

    [[nodiscard]] bool unseals_goal() const {
        if (!view_.goal_sealed_by || notes_[estimate_.player().at].role != Role::goal) {
            return false;
        }
        const auto sealer = std::ranges::find(view_.monsters, view_.goal_sealed_by, &MonsterView::kind);
        return sealer != view_.monsters.end() &&
               estimate_.monster(static_cast<std::size_t>(sealer - view_.monsters.begin())).idle >= 2 &&
               estimate_.monster(static_cast<std::size_t>(sealer - view_.monsters.begin())).is_stunned;
    }

    /// Of the estimate as it stands, in points of health, when the turn is known to do at least `sure_harm`.
    [[nodiscard]] double loss(double sure_harm = 0) const {
        const Body& me = estimate_.player();
        const Cost cost = estimate_.escapes() ? Cost{.later = cost_of_escaping} : costs_.cost_of(estimate_);
        const double ground = estimate_.escapes() ? 0 : ground_harm(cost);
        const double expected =
            std::max(view_.player.health - me.health, 0.0) + cost.now + ground + me.bleeding;
        const double after_this_turn = me.health - cost.now - ground - std::max(sure_harm - expected, 0.0);
        const double lost_turns = me.idle * cost.worst_round / 2;
        const double at_the_end = after_this_turn - me.bleeding - lost_turns - (me.primed * 0.1) -
                                  (cost.later * priorities_.resolve) + reserve_ - spent_reserve_;

        const double spread = std::max(cost.worst_now - cost.now, 0.0) + 0.5;
        const double odds_of_death =
            std::clamp(0.5 - ((after_this_turn - std::min(me.bleeding, 2.0) - 0.5) / (2 * spread)), 0.0, 1.0);
        const double margin = after_this_turn - cost.worst_round - std::min(me.bleeding, 4.0);
        const double peril = (odds_of_death * cost_of_death) + (std::max(4 - margin, 0.0) * 1.2);

        const int to_go = std::min(priorities_.from_goal->at(me.at),
                                   priorities_.from_goal->at(view_.player.position) + (4 * cost_of_a_step));
        const double detour =
            static_cast<double>(to_go - priorities_.from_goal->at(view_.player.position)) / cost_of_a_step;
        return fear_at(at_the_end) - at_the_end + peril +
               (cost.turns * cost_of_a_turn * priorities_.resolve) +
               (std::clamp(detour, -4.0, 4.0) * priorities_.pull) - (unseals_goal() ? worth_of_victory : 0) -
               (clears_the_way() ? worth_of_getting_past : 0) + cost_of_leaving_lantern(cost.turns);
    }

    const View& view_;
    const FloorNotes& notes_;
    const GearChooser& kit_;
    const FightCosts& costs_;
    const Priorities& priorities_;
    Estimate estimate_;
    std::vector<Point> targets_;
    int reserve_;  ///< health in the pack
    int spent_reserve_ = 0;
    std::vector<Option> options_;
};

}  // namespace

Command choose_tactic(const View& view, const FloorNotes& notes, const GearChooser& kit,
                      const FightCosts& costs, const Priorities& priorities) {
    return Deliberation{view, notes, kit, costs, priorities}.best();
}

std::vector<const Item*> possible_kinds(const View& view, const ItemView& item) {
    std::vector<const Item*> kinds;
    for (const ItemId id : view.pack->items.ids()) {
        if ((*view.pack)[id].family == item.family &&
            !std::ranges::contains(view.items_named, id, &ItemView::kind)) {
            kinds.push_back(&(*view.pack)[id]);
        }
    }
    return kinds;
}

}  // namespace wickdelve::bots
