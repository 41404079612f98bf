// The player's inventory, and the items on the floor.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// One of an item, fully charged.
Stack new_stack(const Play& play, ItemId kind);

/// Gives the player an item that is already known, and equips it if its slot is free.
void outfit_with(Play& play, ItemId kind);

/// Puts an item in the player's inventory or, with no room there, underfoot.
void hand_over(Play& play, ItemId kind, int count = 1);

/// Takes up to `count` of an item that the player knows by name, and what is equipped last.
void take_away(Play& play, ItemId kind, int count);

void lay_item(Play& play, FloorItem item);
void drop_items_down(Play& play, Point chasm);

/// Picks up the oil and the things that stack underfoot.
void gather_items(Play& play);

void pick_up(Play& play);
void drop(Play& play, int slot);
/// If the slot is full, the first item in it is put away.
void make_room_in_slot(Play& play, Slot slot);
void equip(Play& play, int slot);
void use_item(Play& play, int slot, std::optional<Point> target);
void throw_item(Play& play, int slot, Point target);

/// Takes one of an item that the player has out of the pack.
void use_up(Play& play, ItemId kind);

int max_skill_charges(const Play& play);
void recharge(Play& play, int charges);

}  // namespace wickdelve
