#include "rules/player/items.hpp"

#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/blows.hpp"
#include "rules/actors/movement.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/player/identification.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/noise.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// Items that effects would leave beyond this many are lost, so that no pack can fill a floor.
constexpr std::size_t most_floor_items = 10'000;

std::string name_of_stack(const Play& play, const Stack& stack) {
    return some_of(stack.count, name_of(play.pack, view_of(play, stack)));
}

int max_charges(const Play& play, int plain) {
    return plain == 0 ? 0 : std::max(plain + play.world.player.traits.stats.charges, 1);
}

void note_change_of_pack(Play& play) {
    sum_traits(play, play.world.player);
    test_footing(play, play.world.player);
}

/// Returns whether there was room.
bool stow(Play& play, const Stack& stack) {
    std::vector<Stack>& pack = play.world.hero.inventory;
    const auto same = std::ranges::find(pack, stack.kind, &Stack::kind);
    if (same != pack.end() && is_gathered(play.pack, view_of(play, stack))) {
        same->count = std::min(same->count + stack.count, Count::most);
    } else if (free_slots(play.pack, pack) > 0) {
        pack.push_back(stack);
    } else {
        return false;
    }
    note_change_of_pack(play);
    return true;
}

Stack take_out(Play& play, int slot, int count) {
    std::vector<Stack>& pack = play.world.hero.inventory;
    Stack& held = pack[static_cast<std::size_t>(slot)];
    const Stack taken{held.kind, count, held.charges};
    held.count -= count;
    if (held.count == 0) {
        pack.erase(pack.begin() + slot);
        note_change_of_pack(play);
    }
    return taken;
}

/// For an item that is never carried. Returns whether it is one.
bool use_on_the_spot(Play& play, const Stack& stack) {
    const Effects& effects = play.pack[stack.kind].on_pick_up;
    for (int each = 0; each < stack.count && !effects.empty(); ++each) {
        follow_with(play, effects, caused_by(play.world.player), play.world.player);
    }
    return !effects.empty();
}

/// Takes as much of the pile as there is room for, and leaves the rest in `stack`.
void take_from_floor(Play& play, Stack& stack) {
    if (play.pack[stack.kind].oil > 0) {
        const int poured = change_oil(play, stack.count);
        stack.count -= poured;
        if (poured > 0) {
            say(play, Tone::good, line_of(play.pack, &OwnLines::oil_gained, std::to_string(poured)));
            sound(play, Cue::pick_up);
        }
    } else if (use_on_the_spot(play, stack) || stow(play, stack)) {
        say(play, Tone::plain, "You pick up " + name_of_stack(play, stack) + ".");
        sound(play, Cue::pick_up);
        stack.count = 0;
    } else {
        say(play, Tone::plain, "You have no room for " + name_of_stack(play, stack) + ".");
    }
}

void sweep_empty_piles(Play& play) {
    std::erase_if(play.world.floor.items, [](const FloorItem& item) { return item.stack.count == 0; });
}

}  // namespace

Stack new_stack(const Play& play, ItemId kind) {
    const Item& item = play.pack[kind];
    return {kind, std::max(item.oil.value, 1), item.charges};
}

void outfit_with(Play& play, ItemId kind) {
    const Item& item = play.pack[kind];
    Stack stack = new_stack(play, kind);
    stack.is_equipped = room_in_slot(play.pack, item.slot, play.world.hero.inventory) > 0;
    learn(play, kind);
    if (item.oil > 0) {
        change_oil(play, item.oil);
    } else if (!use_on_the_spot(play, stack)) {
        stow(play, stack);
    }
}

void hand_over(Play& play, ItemId kind, int count) {
    Stack stack = new_stack(play, kind);
    const bool is_one_pile = is_gathered(play.pack, view_of(play, stack));
    stack.count = is_one_pile ? std::min(stack.count * count, Count::most) : 1;
    for (int piles = is_one_pile ? 1 : count; piles > 0; --piles) {
        if (play.pack[kind].oil == 0 && (use_on_the_spot(play, stack) || stow(play, stack))) {
            say(play, Tone::good, "You now have " + name_of_stack(play, stack) + ".");
            sound(play, Cue::pick_up);
        } else {
            say(play, Tone::plain, "You see " + name_of_stack(play, stack) + " here.");
            lay_item(play, {stack, play.world.player.position});
        }
    }
}

void take_away(Play& play, ItemId kind, int count) {
    const std::vector<Stack>& inventory = play.world.hero.inventory;
    int taken = 0;
    for (const bool is_equipped : {false, true}) {
        for (auto slot = static_cast<int>(inventory.size()) - 1; slot >= 0 && taken < count; --slot) {
            const Stack& held = inventory[static_cast<std::size_t>(slot)];
            if (held.is_equipped == is_equipped && view_of(play, held).kind == kind) {
                taken += take_out(play, slot, std::min(held.count, count - taken)).count;
            }
        }
    }
    if (taken > 0) {
        say(play, Tone::plain, "You part with " + some_of(taken, play.pack[kind].name) + ".");
    }
}

void lay_item(Play& play, FloorItem item) {
    Floor& floor = play.world.floor;
    const Tile tile = floor.tiles[item.position];
    if (is_passable(play.pack, tile) && footing_of(play.pack, tile) != Footing::chasm &&
        floor.items.size() < most_floor_items) {
        floor.items.push_back(item);
    }
}

void drop_items_down(Play& play, Point chasm) {
    std::erase_if(play.world.floor.items, [&](const FloorItem& item) { return item.position == chasm; });
}

void gather_items(Play& play) {
    for (FloorItem& item : play.world.floor.items) {
        if (item.position != play.world.player.position) {
            continue;
        }
        if (!item.was_dropped && is_gathered(play.pack, view_of(play, item.stack))) {
            take_from_floor(play, item.stack);
        } else {
            say(play, Tone::plain, "You see " + name_of_stack(play, item.stack) + " here.");
        }
    }
    sweep_empty_piles(play);
}

void pick_up(Play& play) {
    std::vector<FloorItem>& items = play.world.floor.items;
    const auto top =
        std::ranges::find(items.rbegin(), items.rend(), play.world.player.position, &FloorItem::position);
    take_from_floor(play, top->stack);
    sweep_empty_piles(play);
}

void drop(Play& play, int slot) {
    const Stack stack = take_out(play, slot, play.world.hero.inventory[static_cast<std::size_t>(slot)].count);
    say(play, Tone::plain, "You drop " + name_of_stack(play, stack) + ".");
    lay_item(play, {stack, play.world.player.position, true});
    // It goes under the pile, so that making room for something leaves that thing on top.
    std::vector<FloorItem>& items = play.world.floor.items;
    if (!items.empty() && items.back().was_dropped) {
        std::rotate(items.begin(), items.end() - 1, items.end());
    }
}

void make_room_in_slot(Play& play, Slot slot) {
    std::vector<Stack>& inventory = play.world.hero.inventory;
    for (Stack& held : inventory) {
        if (play.pack[held.kind].slot == slot && room_in_slot(play.pack, slot, inventory) <= 0) {
            held.is_equipped = false;
        }
    }
}

void equip(Play& play, int slot) {
    std::vector<Stack>& pack = play.world.hero.inventory;
    Stack& chosen = pack[static_cast<std::size_t>(slot)];
    const Item& item = play.pack[chosen.kind];
    const bool puts_on = !chosen.is_equipped;
    if (puts_on) {
        make_room_in_slot(play, item.slot);
    }
    chosen.is_equipped = puts_on;
    say(play, Tone::plain, fmt::format("You {} the {}.", puts_on ? "equip" : "put away", item.name));
    note_change_of_pack(play);
}

void use_item(Play& play, int slot, std::optional<Point> target) {
    Actor& player = play.world.player;
    Stack& stack = play.world.hero.inventory[static_cast<std::size_t>(slot)];
    const ItemId kind = stack.kind;
    const Item& item = play.pack[kind];
    say(play, Tone::plain,
        fmt::format("You {} the {}.", item.family ? play.pack[item.family].verb : "use",
                    name_of(play.pack, view_of(play, stack))));
    sound(play, Cue::magic);
    if (item.charges > 0) {
        stack.charges = std::max(stack.charges - 1, 0);
    } else {
        take_out(play, slot, 1);
    }
    learn_aloud(play, kind);
    if (item.use) {
        use_ability(play, player, *item.use, target.value_or(player.position));
    }
    if (item.family && play.pack[item.family].is_drunk) {
        trigger(play, player, Moment::drink);
    }
}

void throw_item(Play& play, int slot, Point target) {
    Actor& player = play.world.player;
    const int range = aiming_of(play.view, command::Throw{slot, target})->range;
    const Shot shot = trace(Aim::bolt, range, player.position, target, obstacles_of(play));
    const Point landing = shot.targets.front();
    const Stack stack = take_out(play, slot, 1);
    const Item& item = play.pack[stack.kind];
    const ItemView known = view_of(play, stack);
    say(play, Tone::plain, "You throw " + name_of_stack(play, stack) + ".");
    if (!item.on_impact.empty() && has_line(play, landing)) {
        learn_aloud(play, stack.kind);
    }
    deliver(play, player,
            {Aim::bolt, range, impact_of(item), glyph_of(play.pack, known), color_of(play.pack, known)},
            shot);
    trigger(play, player, Moment::throwing, {.at = landing});
    make_noise(play, {.at = landing, .loudness = play.pack.laws.player.throw_noise});
    if (item.on_impact.empty() || item.survives_impact) {
        lay_item(play, {stack, landing});
    }
}

void use_up(Play& play, ItemId kind) {
    const std::vector<Stack>& pack = play.world.hero.inventory;
    take_out(play, static_cast<int>(std::ranges::find(pack, kind, &Stack::kind) - pack.begin()), 1);
}

int max_skill_charges(const Play& play) {
    const CallingId calling = play.world.hero.calling;
    return calling ? max_charges(play, play.pack[calling].skill.charges) : 0;
}

void recharge(Play& play, int charges) {
    Hero& hero = play.world.hero;
    hero.skill_charges = std::min(hero.skill_charges + charges, max_skill_charges(play));
    for (Stack& stack : hero.inventory) {
        stack.charges = std::min(stack.charges + charges, max_charges(play, play.pack[stack.kind].charges));
    }
}

}  // namespace wickdelve
