// Forecasts of the player's own safety, cell by cell. There may be a hundred to make between two frames, so
// each plays only the part of the world that can bear on its cell: what is beside it, and any attack or blast
// that takes it in.
#pragma once

#include "forecast/imagined/trial.hpp"

namespace wickdelve {

/// Whether anything in view would happen by itself in the coming turns. If not, only what the player steps on
/// can hurt them.
bool is_anything_under_way(const View& view);

/// Its points are those of the floor.
class Surroundings {
public:
    /// Whether fuses burn as they will, or all go off in the coming turn.
    enum class Fuses : std::uint8_t { burning, burnt_down };

    Surroundings(const View& view, int reach, Fuses fuses = Fuses::burning);

    [[nodiscard]] bool holds(Point at) const { return imagination_.holds(at); }

    /// The cells that an effect takes in while the player stands still, and those that are marked.
    [[nodiscard]] const std::vector<Point>& cells_reached() const { return reached_; }

    /// Whether the cell is in or near an announced attack or a blast.
    [[nodiscard]] bool is_in_range(Point at) const;

    Risk risk_of_standing(Point at);

    /// The commands, one after another, of which only the last may take a turn. They must do nothing far off.
    Risk risk_of(std::span<const Command> commands);

private:
    Risk risk_near(Point at, Plan plan);
    [[nodiscard]] Plan with_fuses(Plan plan) const;

    Imagination imagination_;
    Fuses fuses_;
    Amount ailing_;
    std::vector<Point> reached_;
    std::vector<Rect> ranges_;  ///< in the imagined world
};

}  // namespace wickdelve
