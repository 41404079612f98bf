// What the player is told of gear that they stand on.
#pragma once

#include "view/event.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

class Ui;

/// Null unless picking up would take known gear.
const ItemView* gear_underfoot(const View& view);

/// "wield", "wear" or "equip". Empty with no gear underfoot.
std::string equip_label(const View& view);

/// Messages for the log: how it compares, and the key that equips it. None with no gear underfoot.
Events news_of_gear(const Ui& ui, const View& view);

}  // namespace wickdelve::ui
