#include "bots/judgement/answers.hpp"

#include <cmath>
#include <utility>

#include "bots/judgement/worth.hpp"
#include "content/model/effect.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

constexpr double worth_of_an_ending = 1000;
constexpr double floors_that_traits_serve = 4;

/// Of an option that has not been tried, and may move the story on.
constexpr double worth_of_curiosity = 3;

/// Of all that the player has of a counter, which is only there to be spent.
constexpr double worth_of_a_full_purse = 2;

/// Oil costs this many times its worth once what is left would not see the floor out and buy a boon.
constexpr double dearness_of_the_last_oil = 4;
constexpr int oil_kept_from_shops = 300;

/// Answers take no turn, so a question that repeats could be answered for ever.
constexpr int most_answers_in_a_turn = 40;

/// For one floor. `worth_of` takes a trigger's harm to fall on a foe, but on arriving it falls on the player.
double worth_of_bearing(const Pack& pack, Traits traits) {
    double toll = 0;
    for (const Trigger& trigger : traits.triggers) {
        if (trigger.on != Moment::arrive) {
            continue;
        }
        toll += harm_of(pack, trigger.effects);
        for (const Effect& each : trigger.effects) {
            const auto* call = std::get_if<effect::Summon>(&each.kind);
            if (call != nullptr && pack[call->monster].side == Side::foe) {
                toll += call->count * pack[call->monster].health / 2.0;
            }
        }
    }
    std::erase_if(traits.triggers, [](const Trigger& trigger) { return trigger.on == Moment::arrive; });
    return worth_of(pack, traits) - toll;
}

/// Whether the effects change the player for good, which is no thing to try out of curiosity.
bool changes_traits(const Pack& pack, const Effects& effects) {
    return any_effect(effects, [&](const Effect& each) {
        const auto* add = std::get_if<effect::Add>(&each.kind);
        const auto* set = std::get_if<effect::Set>(&each.kind);
        return (add != nullptr && pack[add->counter].traits) || (set != nullptr && pack[set->counter].traits);
    });
}

double worth_of_counting(const View& view, CounterId id, double change) {
    const Counter& counter = (*view.pack)[id];
    const int value = value_of(*view.pack, view.player.holdings, id);
    const double points = std::clamp<double>(value + change, counter.least, counter.most) - value;
    if (counter.traits) {
        const double each = worth_of_bearing(*view.pack, *counter.traits) * floors_that_traits_serve;
        return points * (counter.is_harmful ? -std::max(std::abs(each), floors_that_traits_serve) : each);
    }
    const double part =
        counter.shows == Shows::never
            ? 0
            : points / std::max({std::abs(points), std::abs(static_cast<double>(value)), 1.0});
    return part * (counter.is_harmful ? -worth_of_a_full_purse : worth_of_a_full_purse);
}

}  // namespace

double AnswerChooser::worth_of_getting(const View& view, ItemId item) const {
    const ItemView one{.kind = item, .family = (*view.pack)[item].family};
    // The second of a thing is less use than the first.
    return gear_.gain(view, {.item = one}) / (1 + view.player.holdings.count_of(item));
}

double AnswerChooser::worth_of_keeping(const View& view, ItemId item) const {
    const ItemView one{.kind = item};
    const auto held = std::ranges::find(view.player.inventory, item, &ItemView::kind);
    const bool is_spare =
        (*view.pack)[item].slot != Slot::none && held != view.player.inventory.end() && !held->is_equipped;
    return is_spare ? gear_.gain(view, {.item = one}) : std::max(gear_.worth(one), 0.0);
}

double AnswerChooser::cost_of(const View& view, const Price& price) const {
    const PlayerView& player = view.player;
    const double oil = price.oil * worth_of_oil *
                       (player.oil - price.oil < oil_kept_from_shops ? dearness_of_the_last_oil : 1);
    const double health =
        static_cast<double>(price.health) * player.max_health / std::max(player.health - price.health, 1);
    return oil + health - (price.counter ? worth_of_counting(view, price.counter, -price.amount) : 0) +
           (price.item ? worth_of_keeping(view, price.item) * price.amount : 0);
}

double AnswerChooser::worth_of_effects(const View& view, const Effects& effects) const {
    const Pack& pack = *view.pack;
    double total = 0;
    for (const Effect& each : effects) {
        const bool is_due = holds(pack, each.when, &view.player, &view.player);
        const double odds = is_due ? share(each.chance) : 0;
        const bool is_elsewhere = each.on_tag || each.at == Anchor::asker || each.affects != Affects::anyone;
        const Match worth{
            [&](const effect::If& branch) {
                return (odds * worth_of_effects(view, branch.then)) +
                       ((1 - odds) * worth_of_effects(view, branch.otherwise));
            },
            [&](const effect::Add& add) {
                const int times = add.times ? value_of(pack, view.player.holdings, add.times) : 1;
                return odds * worth_of_counting(view, add.counter,
                                                mean({add.amount.least, add.amount.most}) * times);
            },
            [&](const effect::Set& set) {
                return odds * worth_of_counting(view, set.counter,
                                                mean({set.to.least, set.to.most}) -
                                                    value_of(pack, view.player.holdings, set.counter));
            },
            [&](const effect::Give& gift) {
                const bool is_new_boon = gift.boon && !std::ranges::contains(view.player.boons, gift.boon);
                return odds *
                       ((gift.item ? worth_of_getting(view, gift.item) * gift.count : 0) +
                        (is_new_boon ? worth_of(pack, pack[gift.boon].traits) * floors_that_traits_serve
                                     : 0));
            },
            [&](const effect::Take& take) {
                return -odds * worth_of_keeping(view, take.item) *
                       std::min<int>(take.count, view.player.holdings.count_of(take.item));
            },
            [&](const effect::End& end) {
                return odds * (pack[end.ending].wins ? worth_of_an_ending : -worth_of_an_ending);
            },
            [&](const effect::Ask& /*ask*/) { return 0.0; },
            [&](const effect::Status& status) {
                return is_elsewhere
                           ? 0
                           : odds * (pack[status.status].is_harmful ? -harm_of(pack, Effects{each}) : 1);
            },
            [&](const auto& /*other*/) {
                return is_elsewhere ? 0
                                    : odds * (benefit_of(view, Effects{each}) - harm_of(pack, Effects{each}));
            },
        };
        total += std::visit(worth, each.kind);
    }
    return total;
}

double AnswerChooser::worth_of_option(const View& view, const OptionView& option, bool is_new) const {
    const Option& entry = *definition_of(view, option);
    const bool is_tempting = is_new && !option.ware && !changes_traits(*view.pack, entry.effects) &&
                             (moves_story_on(*view.pack, entry.effects) || entry.effects.empty());
    return worth_of_effects(view, entry.effects) + (entry.sells ? worth_of_getting(view, option.ware) : 0) +
           (is_tempting ? worth_of_curiosity : 0) - cost_of(view, option.price);
}

std::optional<Command> AnswerChooser::choose(const View& view) {
    answers_this_turn_ = std::exchange(turn_, view.turn) == view.turn ? answers_this_turn_ : 0;
    if (!view.question || answers_this_turn_ >= most_answers_in_a_turn) {
        return std::nullopt;
    }
    const QuestionView& question = *view.question;
    const std::size_t story = view.player.holdings.counters.size();
    std::optional<command::Choose> best;
    double best_worth = 0;
    for (int place = 0; const OptionView& option : question.options) {
        const command::Choose choice{place++};
        const auto taken = taken_.find({question.id, option.index.value_or(0)});
        const double worth =
            !option.index ? 1 : worth_of_option(view, option, taken == taken_.end() || taken->second < story);
        if (worth > best_worth && !refusal(view, choice)) {
            best = choice;
            best_worth = worth;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    ++answers_this_turn_;
    if (const std::optional<std::size_t> index =
            question.options[static_cast<std::size_t>(best->option)].index) {
        taken_[{question.id, *index}] = story;
    }
    return *best;
}

}  // namespace wickdelve::bots
