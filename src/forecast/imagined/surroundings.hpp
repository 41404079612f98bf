// Forecasts of the player's own safety, cell by cell. There may be a hundred to make between two frames, so
// each plays only the part of the world that can bear on its cell: what is beside it, and any attack or blast
// that takes it in.
#pragma once

#include <map>
#include <span>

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

    explicit Surroundings(std::shared_ptr<Imagination> imagination, Fuses fuses = Fuses::burning);

    [[nodiscard]] bool holds(Point at) const { return imagination_->holds(at); }

    /// The cells that are marked, and those that an attack or a blast takes in while the player stands still.
    [[nodiscard]] const std::vector<Point>& cells_struck() const { return struck_; }

    /// The cells on which those attacks and blasts leave fire, or anything else that spreads.
    [[nodiscard]] const std::vector<Point>& cells_lit() const { return lit_; }

    const Risk& risk_of_standing(Point at);

    /// The commands, one after another, of which only the last may take a turn. They must do nothing far off.
    Risk risk_of(std::span<const Command> commands);

private:
    /// An announced attack, or all the blasts of the turn. Its points are those of the imagined world.
    struct Strike {
        std::vector<Point> cells;
        Rect scope;  ///< what must be played for it to happen
    };

    [[nodiscard]] std::vector<Rect> scope_for(Point at) const;
    [[nodiscard]] Plan with_fuses(Plan plan) const;
    Risk risk_beside_player(Point at, Plan plan);
    Risk risk_further_off(Point at, Plan plan);

    std::shared_ptr<Imagination> imagination_;
    Fuses fuses_;
    Amount ailing_;
    std::vector<Strike> strikes_;
    std::vector<Point> struck_;
    std::vector<Point> lit_;
    std::map<Point, Risk> risks_;
    std::vector<std::pair<Risk, Risk>> ranges_by_worst_;
};

}  // namespace wickdelve
