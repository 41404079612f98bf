// A bot's notes on the floor: what each remembered cell means to a walker, and where monsters were left.
#pragma once

#include <map>
#include <wickdelve/grid/paths.hpp>

#include "view/view.hpp"

namespace wickdelve::bots {

/// Costs are finer than steps, so that quiet ground can be preferred.
inline constexpr int cost_of_a_step = 3;

inline constexpr int turns_of_patience = 900;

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
    bool is_opaque = false;
    bool has_sky = false;
    bool is_gas = false;   ///< an open lantern would ignite it
    bool is_gift = false;  ///< bumping or entering it may do good
    bool is_edge = false;  ///< an unknown cell is straight beside it
    bool is_lit = false;   ///< by something other than the lantern, when last that could be told
    ElementId gives;       ///< to the cells beside it, to their harm
    ItemId key;            ///< that opens it
    int noise = 0;
    int glow = 0;  ///< the radius of its light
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

class FloorNotes {
public:
    void update(const View& view);

    /// Off the floor, a wall.
    [[nodiscard]] const Spot& operator[](Point at) const {
        return spots_.contains(at) ? spots_[at] : beyond_;
    }

    [[nodiscard]] const std::vector<Sighting>& sightings() const { return sightings_; }

    /// The cells that give light.
    [[nodiscard]] const std::vector<Point>& glowing() const { return glowing_; }

    /// Where a walking monster might step. Unknown cells count.
    [[nodiscard]] const BitGrid& open() const { return open_; }

    [[nodiscard]] int turns_here(const View& view) const { return view.turn - arrived_on_; }

    /// The turns since it became clear that whatever keeps the bot on this floor is not worth it.
    [[nodiscard]] int overtime(const View& view) const { return turns_here(view) - turns_of_patience; }

    [[nodiscard]] int unknown_near(Point centre, int radius) const;

    /// The harm that will reach the cell when something near it goes off.
    [[nodiscard]] double blast_at(Point at) const;

    /// Whether the element would set off something harmful there.
    [[nodiscard]] bool is_flammable(const Pack& pack, Point at, ElementId element) const;

    /// The harm to be expected on the cell from a blaze beside it, which may leap to the ground or the
    /// player.
    [[nodiscard]] double kindling_at(const View& view, Point at) const;

    /// What each step costs the player. `wariness` is the extra for passing next to a monster.
    void price(const View& view, int wariness, Costs& costs) const;

    /// Adds `extra` for each cell that is lit, and half as much for each that is loud.
    void price_exposure(const View& view, int extra, Costs& costs) const;

    /// How far the softest step onto the cell is heard.
    [[nodiscard]] int footfall_at(const View& view, Point at) const;

    /// Stops routes from using a cell until it changes.
    void close(Point at) { spots_[at].cost = 0; }

private:
    void arrive(const View& view);
    void note_cell(const View& view, Point at);
    void note_monsters(const View& view);
    void price_noise(const View& view, const Sighting& sleeper, int extra, Costs& costs) const;

    Grid<Spot> spots_;
    BitGrid open_;
    std::vector<Point> glowing_;
    Spot beyond_{.is_known = true, .is_solid = true, .is_opaque = true};
    std::vector<Sighting> sightings_;
    std::map<int, std::vector<Sighting>> left_behind_;  ///< by depth, in a game that keeps its floors
    std::vector<Point> was_visible_;
    Point stood_at_;
    int depth_ = -1;
    int arrived_on_ = 0;
};

/// Whether the effects leave an item that opens something.
bool leaves_key(const Pack& pack, const Effects& effects);

/// Whether the monster will be found where it was left.
bool stays_put(const Monster& kind);

}  // namespace wickdelve::bots
