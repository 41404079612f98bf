// A bot's notes on the floor: what each remembered cell means to a walker, and where monsters were left.
#pragma once

#include <wickdelve/grid/paths.hpp>

#include "view/view.hpp"

namespace wickdelve::bots {

/// Costs are finer than steps, so that quiet ground can be preferred.
inline constexpr int cost_of_a_step = 3;

inline Rect square_around(Point centre, int radius) {
    return {centre.x - radius, centre.y - radius, (2 * radius) + 1, (2 * radius) + 1};
}

struct Spot {
    Tile tile;
    Role role = Role::none;
    Footing footing = Footing::firm;
    std::uint8_t cost = 0;  ///< 0 if it cannot be entered
    bool is_known = false;
    bool is_passable = false;
    bool is_solid = false;
    bool is_gas = false;   ///< an open lantern would ignite it
    bool is_gift = false;  ///< bumping or entering it may do good
    int seen_on = 0;
    double harm = 0;
    double blast = 0;  ///< the harm that it will do around it when its time is up
};

struct Sighting {
    int id = 0;
    MonsterId kind;
    Point position;
    bool is_asleep = false;
    int turn = 0;
};

class Chart {
public:
    void update(const View& view);

    /// Off the floor, a wall.
    [[nodiscard]] const Spot& operator[](Point at) const {
        return spots_.contains(at) ? spots_[at] : beyond_;
    }

    [[nodiscard]] const std::vector<Sighting>& sightings() const { return sightings_; }

    /// Where a walking monster might step. Unknown cells count.
    [[nodiscard]] const BitGrid& open() const { return open_; }

    [[nodiscard]] int turns_here(const View& view) const { return view.turn - arrived_on_; }

    [[nodiscard]] int unknown_near(Point centre, int radius) const;

    /// The harm that will reach the cell when something near it goes off.
    [[nodiscard]] double blast_at(Point at) const;

    /// What each step costs the player. `wariness` is the extra for passing next to a monster.
    void price(const View& view, int wariness, Costs& costs) const;

    /// Stops routes from using a cell until it changes.
    void close(Point at) { spots_[at].cost = 0; }

private:
    void note_monsters(const View& view);

    Grid<Spot> spots_;
    BitGrid open_;
    Spot beyond_{.is_known = true, .is_solid = true};
    std::vector<Sighting> sightings_;
    int depth_ = -1;
    int arrived_on_ = 0;
};

/// Whether the monster will be found where it was left.
bool stays_put(const Monster& kind);

}  // namespace wickdelve::bots
