// What docs/balance.md asks about a run, beyond its `Record`.
#pragma once

#include "view/view.hpp"

namespace wickdelve::bots {

struct Measures {
    /// Steps onto or beside ground that was walked earlier, with no monster in view, that show no new cell.
    int cleared_steps = 0;
    int health_lost = 0;
    int times_set_down = 0;
    int weapons_changed = 0;  ///< times that a kind of weapon was wielded for the first time, after the first

    /// The last View of a living player showed a monster, a wound just taken, or harm on or beside the
    /// player.
    bool was_warned = false;
};

class Measurer {
public:
    /// Takes the first View, and the one after each command.
    void observe(const View& view);

    [[nodiscard]] const Measures& measures() const { return measures_; }

private:
    void note_step(const View& view);
    void note_weapon(const View& view);

    Measures measures_;
    int depth_ = -1;
    Point position_;
    int health_ = 0;
    bool had_company_ = false;
    bool was_set_down_ = false;
    BitGrid seen_;
    Grid<int> first_passed_;  ///< the count of steps when the player first stood on or beside each cell
    int steps_ = 0;
    std::vector<ItemId> weapons_;
};

}  // namespace wickdelve::bots
