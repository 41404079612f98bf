// A win that is seen, and then the words that go with it.
#pragma once

#include "ui/menus/town/climb.hpp"
#include "ui/menus/town/town.hpp"

namespace wickdelve::ui {

class Ui;

struct Victory {
    std::shared_ptr<const Pack> pack;  ///< which must have a finale
    std::string text;
    int oil = 0;
    std::vector<DeedId> deeds;  ///< done in this run
    Town town;
    std::vector<ClimbedFloor> floors;  ///< the deepest first. With none, nothing moves
};

/// Its pages close themselves, and leave the one that was under them.
void open_finale(Ui& ui, Victory victory);

}  // namespace wickdelve::ui
