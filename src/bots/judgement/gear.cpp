#include "bots/judgement/gear.hpp"

#include "bots/judgement/worth.hpp"
#include "mechanics/carrying.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

constexpr double worth_of_a_mystery = 4;
constexpr double worth_of_a_key = 2;
constexpr double worth_of_a_key_to_come_back_with = 200;
constexpr double least_worth_of_a_boon = 1.5;
constexpr double worth_of_joining = 2;
constexpr double worth_of_a_favourite = 40;

/// Gear goes on saving health, floor after floor.
constexpr double floors_of_service = 4;

/// A swap must gain this much, or two like things would be swapped for ever.
constexpr double least_gain = 0.5;

int remedy_in(const Item* item) {
    return item != nullptr && item->use && item->use->aim == Aim::self ? healing_of(item->use->effects) : 0;
}

/// A boon that joins two builds is used by what the player does already, and one of a new build may lead to
/// it.
double worth_in_build(const View& view, const Boon& boon, TagId favoured) {
    if (std::ranges::contains(boon.tags, favoured) || std::ranges::contains(boon.joins, favoured)) {
        return worth_of_a_favourite;
    }
    const bool is_new_build = std::ranges::none_of(view.player.boons, [&](BoonId held) {
        return std::ranges::find_first_of((*view.pack)[held].tags, boon.tags) !=
               (*view.pack)[held].tags.end();
    });
    return !boon.joins.empty()                  ? worth_of_joining
           : is_new_build && !boon.tags.empty() ? worth_of_joining / 2
                                                : 0;
}

}  // namespace

GearChooser::GearChooser(const Pack& pack, const Tastes& tastes, bool is_stealthy)
    : tastes_{tastes}, is_stealthy_{is_stealthy} {
    const double key_worth = pack.laws.keeps_floors ? worth_of_a_key_to_come_back_with : worth_of_a_key;
    for (const ItemId id : pack.items.ids()) {
        const bool is_key = std::ranges::contains(pack.terrain.entries, id, &Terrain::key);
        const double worth = worth_of(pack, pack[id]) + (is_stealthy ? worth_in_stealth(pack[id].traits) : 0);
        worths_.push_back(id == tastes.shunned_item ? -1 : is_key ? std::max(key_worth, worth) : worth);
    }
}

const Item* GearChooser::usable(const View& view, const ItemView& item) const {
    return item.kind && item.kind != tastes_.shunned_item ? &(*view.pack)[item.kind] : nullptr;
}

double GearChooser::worth(const ItemView& item) const {
    return item.kind ? worths_[item.kind.index] : worth_of_a_mystery;
}

double GearChooser::worth_worn(const View& view, Slot slot) const {
    if (room_in_slot(*view.pack, slot, view.player.inventory) > 0) {
        return 0;
    }
    for (const ItemView& item : view.player.inventory) {
        if (item.is_equipped && (*view.pack)[item.kind].slot == slot) {
            return worth(item);
        }
    }
    return 0;
}

double GearChooser::worth_kept(const View& view, const ItemView& item) const {
    const Slot slot = item.kind ? (*view.pack)[item.kind].slot : Slot::none;
    if (slot == Slot::none) {
        return worth(item) * item.count;
    }
    return (worth(item) - (item.is_equipped ? 0 : worth_worn(view, slot))) * floors_of_service;
}

int GearChooser::least_wanted(const View& view) const {
    const std::vector<ItemView>& pack = view.player.inventory;
    // Dropping what takes no slot makes no room.
    const auto least = std::ranges::min_element(pack, {}, [&](const ItemView& item) {
        return std::pair{item.is_equipped && view.pack->laws.player.wears_freely, worth_kept(view, item)};
    });
    return static_cast<int>(least - pack.begin());
}

double GearChooser::gain(const View& view, const FloorItemView& loot) const {
    const Pack& pack = *view.pack;
    if (loot.was_dropped) {
        return 0;
    }
    if (loot.item.kind && pack[loot.item.kind].oil > 0) {
        const bool fits =
            pack.laws.lantern && view.player.oil + loot.item.count <= pack.laws.lantern->capacity;
        return fits ? worth(loot.item) * loot.item.count / pack[loot.item.kind].oil * need_of_oil(view) : 0;
    }
    double gain = worth_kept(view, loot.item) - least_gain;
    if (!has_room_for(view, loot.item)) {
        gain -= std::max(
            worth_kept(view, view.player.inventory[static_cast<std::size_t>(least_wanted(view))]), 0.0);
    }
    return std::max(gain, 0.0);
}

std::optional<Command> GearChooser::tidy(const View& view) const {
    const PlayerView& player = view.player;
    for (int slot = 0; const ItemView& item : player.inventory) {
        const bool is_gear = item.kind && (*view.pack)[item.kind].slot != Slot::none;
        // Gear that is worse than none comes off.
        if (is_gear && (item.is_equipped ? worth(item) < 0 : worth_kept(view, item) > least_gain) &&
            !refusal(view, command::Equip{slot})) {
            return command::Equip{slot};
        }
        ++slot;
    }
    if (is_on_lantern(view)) {
        return command::PickUp{};
    }
    const FloorItemView* top = view.item_at(player.position);
    if (top == nullptr || top->was_dropped || gain(view, *top) <= 0) {
        return std::nullopt;
    }
    return has_room_for(view, top->item) ? Command{command::PickUp{}} : command::Drop{least_wanted(view)};
}

std::optional<Command> GearChooser::buy_boon(const View& view, int reserve) const {
    std::optional<Command> best;
    // A cheap boon is worth running low for.
    reserve = view.offer ? std::min(reserve, view.offer->cost * 3 / 2) : reserve;
    reserve = view.pack->laws.brazier.paid_in ? 0 : reserve;
    if (!view.offer || boon_funds(view) - view.offer->cost < reserve) {
        return best;
    }
    double best_worth = boon_funds(view) > 2 * (view.offer->cost + reserve) ? 0 : least_worth_of_a_boon;
    for (int choice = 0; const BoonId boon : view.offer->boons) {
        const Traits& traits = (*view.pack)[boon].traits;
        if (const double worth = worth_of(*view.pack, traits) +
                                 (is_stealthy_ ? worth_in_stealth(traits) : 0) +
                                 worth_in_build(view, (*view.pack)[boon], tastes_.favoured_build);
            worth > best_worth && boon != tastes_.shunned_boon) {
            best_worth = worth;
            best = command::BuyBoon{choice};
        }
        ++choice;
    }
    return best;
}

std::optional<Command> GearChooser::heal(const View& view) const {
    std::optional<Command> best;
    int most = 0;
    for (int slot = 0; const ItemView& item : view.player.inventory) {
        const int remedy = remedy_in(usable(view, item));
        if (remedy > most && remedy <= view.player.max_health - view.player.health &&
            !refusal(view, command::Use{slot})) {
            most = remedy;
            best = command::Use{slot};
        }
        ++slot;
    }
    return best;
}

int GearChooser::healing(const View& view) const {
    int total = 0;
    for (const ItemView& item : view.player.inventory) {
        total += remedy_in(usable(view, item)) * item.count;
    }
    return total;
}

}  // namespace wickdelve::bots
