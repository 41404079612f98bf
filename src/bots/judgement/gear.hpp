// What to pick up, wear, throw away and buy.
#pragma once

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve::bots {

/// What a bot does without, or takes whenever it can, to measure how much that matters.
struct Tastes {
    ItemId shunned_item;
    BoonId shunned_boon;
    TagId favoured_build;
};

class GearChooser {
public:
    explicit GearChooser(const Pack& pack, const Tastes& tastes = {}, bool is_stealthy = false);

    /// The kind of an item that the bot knows and is willing to use, or null.
    [[nodiscard]] const Item* usable(const View& view, const ItemView& item) const;

    /// Of one of them.
    [[nodiscard]] double worth(const ItemView& item) const;

    /// What picking it up would add, after whatever must be dropped for it.
    [[nodiscard]] double gain(const View& view, const FloorItemView& loot) const;

    /// Wears the best gear, takes what is underfoot, and keeps a slot free for it.
    [[nodiscard]] std::optional<Command> tidy(const View& view) const;

    /// The best boon on offer, if its price leaves `reserve` of oil.
    [[nodiscard]] std::optional<Command> buy_boon(const View& view, int reserve) const;

    /// The largest remedy that the wounds have room for.
    [[nodiscard]] std::optional<Command> heal(const View& view) const;

    /// All the health that is in the pack.
    [[nodiscard]] int healing(const View& view) const;

private:
    [[nodiscard]] double worth_worn(const View& view, Slot slot) const;
    [[nodiscard]] double worth_kept(const View& view, const ItemView& item) const;
    [[nodiscard]] int least_wanted(const View& view) const;

    Tastes tastes_;
    bool is_stealthy_;
    std::vector<double> worths_;  ///< by item
};

}  // namespace wickdelve::bots
