// What the player can be asked: talk, a shop, a bargain, or a choice on gaining a level.
#pragma once

#include "content/model/ability.hpp"

namespace wickdelve {

struct Price {
    Count oil;
    Count health;  ///< never the last point
    CounterId counter;
    ItemId item;
    Bounded<1, CounterNumber::most> amount = 1;  ///< of the counter, or of the item
    WICKDELVE_FIELDS(oil, health, counter, item, amount)

    friend bool operator==(const Price&, const Price&) = default;
};

/// The items that one option stands for.
struct Wares {
    std::vector<ItemId> items;
    std::vector<LootId> loot;
    Bounded<0, 20> picks;  ///< this many of those for sale are drawn for each floor; at 0, all
    WICKDELVE_FIELDS(items, loot, picks)
};

WICKDELVE_ENUM(Once, floor, run)

struct Option {
    std::string text;
    std::string detail;  ///< in place of the description of its effects
    Conditions when;
    std::optional<Amount> depths;
    std::optional<Once> once;
    Price price;
    std::optional<Wares> sells;  ///< it stands for one option for each item, which it gives
    std::optional<Wares> buys;   ///< likewise for each that is carried and not equipped, which it takes
    Effects effects;             ///< from the player, and aimed at the player
    WICKDELVE_FIELDS(text, detail, when, depths, once, price, sells, buys, effects)
};

struct Question {
    std::string id;
    std::string title;
    std::string text;
    MonsterId speaker;  ///< whose figure is shown, in place of what asked
    std::vector<Option> options;
    std::string decline;   ///< what leaving it unanswered is called
    Bounded<0, 20> picks;  ///< this many of its options are drawn for each floor; at 0, all
    std::optional<Once> once;
    bool repeats = false;  ///< it is asked again after each answer
    bool waits = false;    ///< taking a turn does not decline it
    WICKDELVE_FIELDS(id, title, text, speaker, options, decline, picks, once, repeats, waits)
};

}  // namespace wickdelve
