// Which way a bot leaves a floor. It takes the exit that it has used least, so where maps are linked every
// one is tried in time, and a floor is come back to with whatever was found elsewhere.
#pragma once

#include <map>
#include <tuple>

#include "bots/walking/floor_notes.hpp"

namespace wickdelve::bots {

/// Which of two stairs a bot takes: always one kind, or else as its seed falls on each floor.
struct StairChoice {
    std::uint64_t seed = 0;
    StairKind always = StairKind::none;
};

class Exits {
public:
    explicit Exits(StairChoice choice) : choice_{choice} {}

    /// Takes every View, to learn which exits were used.
    void follow(const View& view, const FloorNotes& notes);

    /// Of `ways`, which are this floor's exits and goals. One that can be reached comes before any that
    /// cannot.
    [[nodiscard]] std::optional<Point> best_of(const View& view, const std::vector<Point>& ways,
                                               const FloorNotes& notes,
                                               const DistanceField& from_player) const;

    /// How often the bot has come to this floor, this time too.
    [[nodiscard]] int visits() const { return visits_.at(depth_); }

private:
    using Place = std::tuple<int, int, int>;

    [[nodiscard]] Place place_of(Point at) const { return {depth_, at.x, at.y}; }

    StairChoice choice_;
    std::map<Place, int> uses_;
    std::map<int, int> visits_;  ///< by depth
    int depth_ = -1;
    std::optional<Point> stood_on_;  ///< an exit, in the last View
};

}  // namespace wickdelve::bots
