// The part of one drawn map that can be walked to, and where its exits lead.
#pragma once

#include <set>

#include "loading/advice/walker.hpp"
#include "loading/maps/rows.hpp"

namespace wickdelve {

struct Departure {
    enum class Kind : std::uint8_t { to_floor, to_next, fall, goal };

    Kind kind = Kind::to_next;
    int floor = 0;
    std::optional<Point> arrives_at;
    std::string to;  ///< the name of the floor, if the exit gives one

    friend auto operator<=>(const Departure&, const Departure&) = default;
};

class MapSurvey {
public:
    MapSurvey(const Pack& pack, const Walker& walker, const Map& map);

    void walk_from(Point cell);
    /// From the exit that leads back to `floor`, if there is one. The map is the floor at `depth`.
    void walk_from_way_back(int floor, int depth);

    /// Each way out that has been walked to, once. It only grows.
    [[nodiscard]] const std::vector<Departure>& departures() const { return departures_; }
    [[nodiscard]] bool has_a_way_out() const { return !first_exits_.empty(); }

    /// Whether the player could never leave the start.
    [[nodiscard]] bool is_start_shut_in() const;

    [[nodiscard]] const BitGrid& reached() const { return reached_; }

    /// Warns of a start with no cell to step to, of exits and goals that have not been walked to, and of
    /// "exits" that are not on an exit.
    void advise(Reading& reading, const RowPlaces& places) const;

private:
    [[nodiscard]] Departure departure_at(Point cell) const;
    void note(const Departure& departure);

    const Pack* pack_;
    const Walker* walker_;
    const Map* map_;
    std::map<Point, Exit> listed_;
    std::map<std::pair<Departure::Kind, int>, Point> first_exits_;  ///< by where they lead
    BitGrid reached_;
    std::vector<Departure> departures_;
    std::set<Departure> noted_;
};

}  // namespace wickdelve
