// The page on which a run is played. It sees the game only as a View, and changes it only by Commands.
#pragma once

#include "ui/control/game_access.hpp"
#include "ui/page.hpp"

namespace wickdelve::ui {

class PlayScreen;

class PlayPage : public Page {
public:
    /// For what did not come from the page's own commands: the opening, a map's warnings, an undo.
    virtual void witness(Ui& ui, const Events& events) = 0;
    [[nodiscard]] virtual PlayScreen& screen() = 0;
};

/// Pushes it.
PlayPage& open_play(Ui& ui, GameAccess game);

}  // namespace wickdelve::ui
