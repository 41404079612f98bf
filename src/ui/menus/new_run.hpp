// What comes before a run's first turn: the choice of calling and options, and the opening words.
#pragma once

#include "ui/menus/town/town.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct NewRun {
    std::string seed;  ///< empty for a random one
    std::string calling;
    bool with_prologue = false;
    int winter = 0;
    std::string lantern;  ///< these three are ids, or empty
    std::string start;
    std::string region;
};

struct NewRunChoices {
    std::shared_ptr<const Pack> pack;
    std::string mode;            ///< its name
    NewRun preset;               ///< what is selected at first
    Town town;                   ///< says what is open for a random seed. For any other, all is
    bool is_seed_fixed = false;  ///< and so is all else but the calling
    std::function<void(const NewRun&)> begin;
};

void open_callings(Ui& ui, NewRunChoices choices);

/// Closes itself.
void open_opening(Ui& ui, const Laws& laws);

}  // namespace wickdelve::ui
