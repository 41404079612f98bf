// What an option costs and does, and what a counter brings with it.
#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/phrases.hpp"
#include "mechanics/fighter.hpp"

namespace wickdelve {
namespace {

void add_what_it_brings(Sentences& sentences, const Pack& pack, const Effect& effect) {
    const auto add = [&](const auto& id) {
        if (id) {
            append(sentences, describe(pack, pack[id]));
        }
    };
    if (const auto* gift = std::get_if<effect::Give>(&effect.kind)) {
        add(gift->item);
        add(gift->boon);
    } else if (const auto* more = std::get_if<effect::Add>(&effect.kind);
               more != nullptr && more->amount.least > 0) {
        append(sentences, describe(pack, pack[more->counter], more->amount.least));
    } else if (const auto* set = std::get_if<effect::Set>(&effect.kind);
               set != nullptr && set->to.least > 0) {
        append(sentences, describe(pack, pack[set->counter], set->to.least));
    }
}

}  // namespace

Sentences describe(const Pack& pack, const Counter& counter, int value) {
    if (counter.described_as) {
        return as_sentences(*counter.described_as);
    }
    if (!counter.traits || value <= 0) {
        return {};
    }
    TraitSum sum;
    sum.add(*counter.traits, value);
    Traits traits = *counter.traits;
    traits.stats = sum.stats;
    return describe_traits(pack, traits);
}

Sentences describe(const Pack& pack, const Option& option, ItemId ware) {
    Sentences sentences = option.sells ? describe(pack, pack[ware]) : Sentences{};
    std::vector<Effect> told = option.effects;
    // What a sale does to the seller, such as emptying a chest, would read as something that the ware does.
    std::erase_if(told, [&](const Effect& effect) { return option.sells && effect.at == Anchor::asker; });
    append(sentences, describe(pack, told));
    for (const Effect& effect : option.effects) {
        add_what_it_brings(sentences, pack, effect);
    }
    return sentences;
}

std::string price_text(const Pack& pack, const Price& price) {
    Phrases parts;
    if (price.oil > 0) {
        parts.push_back(worded(pack, "{} oil", price.oil.value));
    }
    if (price.health > 0) {
        parts.push_back(worded(pack, "{} health", price.health.value));
    }
    if (price.counter) {
        parts.push_back(fmt::format("{} {}", price.amount.value, pack[price.counter].name));
    }
    if (price.item) {
        parts.push_back(some_of(price.amount, pack[price.item].name));
    }
    return listed(parts);
}

std::string payment_text(const Pack& pack, const Option& option) {
    Phrases parts;
    for (const Effect& each : option.effects) {
        const auto* oil = std::get_if<effect::Oil>(&each.kind);
        const auto* add = std::get_if<effect::Add>(&each.kind);
        if (!each.when.empty() || each.chance < Percent::most) {
            continue;
        }
        if (oil != nullptr && oil->change > 0) {
            parts.push_back(worded(pack, "+{} oil", oil->change.value));
        } else if (add != nullptr && add->amount.least > 0 && !add->times &&
                   pack[add->counter].shows != Shows::never) {
            parts.push_back(fmt::format("+{} {}", amount_text({add->amount.least, add->amount.most}),
                                        pack[add->counter].name));
        }
    }
    return listed(parts);
}

}  // namespace wickdelve
