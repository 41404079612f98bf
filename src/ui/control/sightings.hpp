// The items and the places that the player has already had a chance to notice on this floor.
#pragma once

#include <set>

#include "view/view.hpp"

namespace wickdelve::ui {

class Sightings {
public:
    /// Takes in all that is remembered, as no news.
    void start_floor(const View& view);

    /// "a spear", "the stairs down": what has come into sight since the last call.
    std::vector<std::string> take_new(const View& view);

    /// Whether the last of those included the way on or, for a player in dread, a lamp to light.
    [[nodiscard]] bool are_worth_a_stop() const { return are_worth_a_stop_; }

    /// Cold braziers, and gear unlike any that is carried, that the player has seen and not yet stood on.
    /// Also the cells beside anyone who has something to say, and has not been met.
    [[nodiscard]] std::vector<Point> places_to_call_at(const View& view) const;

    /// Notes where the player stands. Returns whether it was one of those.
    bool note_visit(const View& view);

    /// Notes the foes in view. Returns whether each is unaware of the player, and has been seen so before.
    bool note_foes(const View& view);

    /// The player is told of one only once on a floor.
    [[nodiscard]] bool knows_of_long_way_back() const { return knows_of_long_way_back_; }
    void note_long_way_back() { knows_of_long_way_back_ = true; }

    /// Whether exploring has stopped short of a monster since the last turn.
    [[nodiscard]] bool was_warned_off(const View& view) const { return warned_off_on_ == view.turn; }
    void note_warning_off(const View& view) { warned_off_on_ = view.turn; }

    [[nodiscard]] bool include_stairs() const { return include_stairs_; }

private:
    const Terrain* note_place(const View& view, Point at);

    std::set<Point> items_;
    std::set<Point> places_;
    std::set<Point> visited_;
    std::set<int> foes_;
    std::set<int> met_;
    std::optional<int> warned_off_on_;
    bool include_stairs_ = false;
    bool are_worth_a_stop_ = false;
    bool knows_of_long_way_back_ = false;
};

}  // namespace wickdelve::ui
