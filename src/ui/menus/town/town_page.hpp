// The town, seen: which windows are lit, and what would light each of the others.
#pragma once

#include "ui/menus/town/town.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct TownVisit {
    std::shared_ptr<const Pack> pack;
    Town town;
    std::function<void(Reward)> begin_with;  ///< goes to a new run, with that chosen
    Callback export_all;
};

void open_town(Ui& ui, TownVisit visit);

/// "3 of 16 lit", or "2 new".
std::string state_of(const Pack& pack, const Town& town);

}  // namespace wickdelve::ui
