// What comes before a run's first turn: the choice of calling, and the opening words.
#pragma once

#include "content/model/pack.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct NewRun {
    std::string seed;  ///< empty for a random one
    std::string calling;
    bool with_prologue = false;
};

struct NewRunChoices {
    std::shared_ptr<const Pack> pack;
    std::string mode;  ///< its name
    NewRun preset;     ///< what is selected at first
    bool is_seed_fixed = false;
    std::function<void(const NewRun&)> begin;
};

void open_callings(Ui& ui, NewRunChoices choices);

/// Closes itself.
void open_opening(Ui& ui, const Laws& laws);

}  // namespace wickdelve::ui
