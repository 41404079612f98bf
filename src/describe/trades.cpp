// What is gained and lost by changing one piece of gear for another.
#include <algorithm>

#include <fmt/ranges.h>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "content/text.hpp"
#include "describe/phrases.hpp"

namespace wickdelve {
namespace {

/// One thing that gear does, as it would follow "you".
struct Feature {
    std::string phrase;
    bool is_welcome = true;
};

using Features = std::vector<Feature>;

struct Trade {
    Phrases gains;
    Phrases losses;
    Phrases catches;  ///< what is new and unwelcome
};

std::string shape_phrase(const Pack& pack, const Attack& attack) {
    switch (attack.shape) {
    case Shape::plain:
        break;
    case Shape::reach:
        return "a reach of 2 cells";
    case Shape::sweep:
        return "hits all round you";
    case Shape::lunge:
        return fmt::format("a lunge for ×{} damage", pack.laws.tuning.lunge_multiplier.value);
    case Shape::ranged:
        return "shots up to " + cells_text(attack.range);
    }
    return {};
}

bool is_hindrance(Flag flag) {
    return std::ranges::contains(std::array{Flag::aquatic, Flag::held, Flag::stunned, Flag::confused,
                                            Flag::blind, Flag::shut_out, Flag::maddened},
                                 flag);
}

/// Armour and the noise of steps are left out, since they are compared as numbers.
void add_trait_features(Features& features, const Pack& pack, const Traits& traits) {
    const auto add = [&](const Traits& part, bool is_welcome) {
        for (const std::string& fact : describe_traits(pack, part)) {
            const std::string words = lower_case(fact.substr(0, 1)) + fact.substr(1, fact.size() - 2);
            features.push_back({words.starts_with("you ") ? words.substr(4) : words, is_welcome});
        }
    };
    Traits welcome = traits;
    Traits unwelcome;
    welcome.stats.armour = 0;
    welcome.stats.noise = 0;
    const auto sort_stat = [&](auto Stats::* stat, bool more_is_better) {
        if (((welcome.stats.*stat) > 0) != more_is_better) {
            unwelcome.stats.*stat = std::exchange(welcome.stats.*stat, 0);
        }
    };
    const auto sort_stats = [&](bool more_is_better, auto... stats) {
        (sort_stat(stats, more_is_better), ...);
    };
    sort_stats(true, &Stats::damage, &Stats::max_health, &Stats::speed, &Stats::night_sight,
               &Stats::light_radius, &Stats::sneak_multiplier, &Stats::push, &Stats::area,
               &Stats::throw_range, &Stats::charges, &Stats::healing_percent, &Stats::lure_turns);
    sort_stats(false, &Stats::dread_percent, &Stats::oil_percent, &Stats::boon_cost_percent);
    const auto sort_list = [&](auto Traits::* list, auto is_unwelcome) {
        std::ranges::copy_if(traits.*list, std::back_inserter(unwelcome.*list), is_unwelcome);
        std::erase_if(welcome.*list, is_unwelcome);
    };
    sort_list(&Traits::flags, is_hindrance);
    sort_list(&Traits::resists, [](const Resistance& each) { return each.percent < 0; });
    sort_list(&Traits::edges, [](const Edge& each) { return each.damage + each.armour < 0; });
    add(welcome, true);
    add(unwelcome, false);
}

Features features_of(const Pack& pack, const Item& item) {
    Features features;
    if (item.described_as) {
        features.push_back({item.described_as->substr(0, item.described_as->find_last_not_of('.') + 1)});
    } else {
        if (item.attack) {
            const Phrases on_hit =
                effect_phrases(pack, item.attack->on_hit, {.source = person_you, .target = "a foe"});
            features.push_back({shape_phrase(pack, *item.attack)});
            features.push_back({on_hit.empty() ? "" : "blows that " + as_done_by(person_they, on_hit)});
        }
        features.push_back(
            {item.beam > 0 ? fmt::format("light {} further ahead", cells_text(item.beam)) : ""});
        add_trait_features(features, pack, item.traits);
    }
    std::erase_if(features, [](const Feature& each) { return each.phrase.empty(); });
    return features;
}

std::string without_have(const std::string& phrase) {
    return phrase.starts_with("have ") ? phrase.substr(5) : phrase;
}

void compare_blows(Trade& trade, const Pack& pack, const Attack& with, const Attack& now) {
    const bool is_alike = with.element == now.element;
    const auto blow = [&](const Attack& attack) {
        return amount_text(attack.damage) +
               (is_alike || !attack.element ? "" : " " + id_in_words(pack[attack.element].id));
    };
    if (with.damage != now.damage || !is_alike) {
        const bool is_weaker = with.damage.least + with.damage.most < now.damage.least + now.damage.most;
        (is_weaker ? trade.catches : trade.gains)
            .push_back(fmt::format("{}{} damage (now {})", is_weaker ? "only " : "", blow(with), blow(now)));
    }
}

/// `louder` is how much further the new gear is heard.
void compare_noise(Trade& trade, int louder, std::string_view of) {
    if (louder != 0) {
        (louder > 0 ? trade.catches : trade.gains)
            .push_back(fmt::format("{} {} ({:+})", louder > 0 ? "louder" : "quieter", of, louder));
    }
}

void compare_features(Trade& trade, const Features& with, const Features& now) {
    for (const Feature& feature : with) {
        if (!std::ranges::contains(now, feature.phrase, &Feature::phrase)) {
            (feature.is_welcome ? trade.gains : trade.catches).push_back(without_have(feature.phrase));
        }
    }
    for (const Feature& feature : now) {
        if (std::ranges::contains(with, feature.phrase, &Feature::phrase)) {
            continue;
        }
        if (feature.is_welcome) {
            trade.losses.push_back(without_have(feature.phrase));
        } else {
            trade.gains.push_back("no longer " + feature.phrase);
        }
    }
}

Trade trade_of(const Pack& pack, const Item& item, const Item& worn) {
    Trade trade;
    const bool are_weapons = item.attack && worn.attack;
    if (are_weapons) {
        compare_blows(trade, pack, *item.attack, *worn.attack);
    }
    if (const int more = item.traits.stats.armour - worn.traits.stats.armour; more != 0) {
        (more > 0 ? trade.gains : trade.losses).push_back(worded(pack, "{} armour", std::abs(more)));
    }
    compare_features(trade, features_of(pack, item), features_of(pack, worn));
    compare_noise(trade, item.traits.stats.noise - worn.traits.stats.noise, "steps");
    compare_noise(trade, are_weapons ? item.attack->noise - worn.attack->noise : 0, "blows");
    return trade;
}

void add_heading(Sentences& sentences, std::string_view heading, const Phrases& phrases) {
    if (!phrases.empty()) {
        sentences.push_back(fmt::format("{}: {}.", heading, fmt::join(phrases, "; ")));
    }
}

}  // namespace

Sentences describe_trade(const Pack& pack, const Item& item, const Item& worn) {
    const Trade trade = trade_of(pack, item, worn);
    Sentences lines;
    add_heading(lines, "Gain over your " + worn.name, trade.gains);
    if (lines.empty()) {
        lines.push_back(fmt::format("No gain over your {}.", worn.name));
    }
    Sentences against;
    add_heading(against, "Lose", trade.losses);
    add_heading(against, "But", trade.catches);
    if (!against.empty()) {
        lines.push_back(as_paragraph(against));
    }
    return lines;
}

}  // namespace wickdelve
