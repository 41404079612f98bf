#include "loading/advice/routes.hpp"

#include <utility>

#include <fmt/format.h>

#include "loading/advice/survey.hpp"

namespace wickdelve {
namespace {

class RouteCheck {
public:
    RouteCheck(Reading& reading, const ReadPack& read, const Walker& walker)
        : reading_{reading}, read_{read}, pack_{*read.pack}, atlas_{*read.pack->atlas}, walker_{walker} {
        for (const DrawnMap& drawn : atlas_.maps.entries) {
            surveys_.emplace_back(pack_, walker, drawn.map);
        }
        for (const Recipe& recipe : atlas_.floors) {
            stops_.push_back({.map = atlas_.maps.find(recipe.map)});
        }
    }

    /// A run may begin with the prologue or without it.
    void go_everywhere() {
        for (int depth = pack_.has_prologue ? 0 : 1; depth <= 1; ++depth) {
            arrive_at_depth(depth, {}, std::nullopt);
        }
        for (bool has_gone_on = true; has_gone_on;) {
            has_gone_on = false;
            for (int index = 0; index < std::ssize(pack_.floors); ++index) {
                while (const std::optional<Departure> departure = next_departure(index)) {
                    leave(index, *departure);
                    has_gone_on = true;
                }
            }
        }
    }

    [[nodiscard]] std::vector<BitGrid> reached() const {
        std::vector<BitGrid> cells;
        cells.reserve(surveys_.size());
        for (const MapSurvey& survey : surveys_) {
            cells.push_back(survey.reached());
        }
        return cells;
    }

    /// Where an effect may take the player to any floor.
    void arrive_everywhere() {
        for (int index = 0; index < std::ssize(stops_); ++index) {
            arrive(index, std::nullopt, -1);
        }
    }

    void advise() {
        // All that lies beyond such a start is out of reach, and for that one reason.
        for (const Stop& stop : stops_) {
            if (stop.is_reached && stop.map && read_.maps[stop.map.index].is_sound &&
                surveys_[stop.map.index].is_start_shut_in() &&
                surveys_[stop.map.index].departures().empty()) {
                surveys_[stop.map.index].advise(reading_, read_.maps[stop.map.index].places);
                return;
            }
        }
        std::vector<bool> is_visited(surveys_.size());
        for (int index = 0; index < std::ssize(pack_.floors); ++index) {
            if (stops_[index].is_reached && stops_[index].map) {
                is_visited[stops_[index].map.index] = true;
            }
            advise_on_floor(index);
        }
        for (const Id<DrawnMap> id : atlas_.maps.ids()) {
            if (!is_visited[id.index]) {
                surveys_[id.index].walk_from(atlas_.maps[id].map.start);
            }
            if (read_.maps[id.index].is_sound) {
                surveys_[id.index].advise(reading_, read_.maps[id.index].places);
            }
        }
        if (!is_won_ && pack_.last_depth() > 0 && !walker_.may_be_given_a_way_out()) {
            reading_.warn(read_.floors.back(), "the game cannot be won: no chain of exits leads from floor 1 "
                                               "to terrain with the role \"goal\"");
        }
    }

private:
    struct Stop {
        Id<DrawnMap> map;
        bool is_reached = false;
        std::size_t departures_taken = 0;
    };

    [[nodiscard]] bool is_surveyed(int index) const {
        return stops_[index].map && read_.maps[stops_[index].map.index].is_sound;
    }

    /// A floor that has an error of its own is taken to lead on.
    std::optional<Departure> next_departure(int index) {
        Stop& stop = stops_[index];
        if (!stop.is_reached) {
            return std::nullopt;
        }
        if (is_surveyed(index)) {
            const std::vector<Departure>& all = surveys_[stop.map.index].departures();
            return stop.departures_taken < all.size() ? std::optional{all[stop.departures_taken++]}
                                                      : std::nullopt;
        }
        if (std::exchange(stop.departures_taken, 1) == 1) {
            return std::nullopt;
        }
        const TerrainId exit =
            atlas_.floors[index].map.empty() ? atlas_.floors[index].materials.exit : TerrainId{};
        if (exit && pack_[exit].role == Role::goal) {
            return Departure{Departure::Kind::goal};
        }
        return exit && pack_[exit].leads_to > 0
                   ? Departure{Departure::Kind::to_floor, pack_[exit].leads_to, {}, pack_[exit].to}
                   : Departure{};
    }

    void leave(int index, const Departure& departure) {
        const FloorHeading& here = pack_.floors[index];
        const int next = departure.kind == Departure::Kind::to_floor ? departure.floor : here.next_depth;
        if (departure.kind == Departure::Kind::fall) {
            if (!here.climbs_back) {
                arrive_at_depth(next, here.region_id, std::nullopt);
            }
        } else if (departure.kind == Departure::Kind::goal || next > pack_.last_depth()) {
            is_won_ = true;
        } else {
            const FloorHeading* named = pack_.find_floor(departure.to);
            arrive_at_depth(next, (named != nullptr ? *named : here).region_id, departure.arrives_at, index);
        }
    }

    /// On the floor of `region` if it has one there, and otherwise on any.
    void arrive_at_depth(int wanted, const std::string& region, std::optional<Point> cell, int from = -1) {
        const auto level = std::ranges::equal_range(pack_.floors, wanted, {}, &FloorHeading::depth);
        const bool stays = std::ranges::contains(level, region, &FloorHeading::region_id);
        for (const FloorHeading& floor : level) {
            if (!stays || floor.region_id == region) {
                arrive(static_cast<int>(pack_.index_of(floor)), cell, from);
            }
        }
    }

    void arrive(int index, std::optional<Point> cell, int from) {
        Stop& stop = stops_[index];
        stop.is_reached = true;
        if (!is_surveyed(index)) {
            return;
        }
        const Map& map = atlas_.maps[stop.map].map;
        MapSurvey& survey = surveys_[stop.map.index];
        if (cell && (!map.tiles.contains(*cell) || !walker_.may_cross(map.tiles[*cell]))) {
            reading_.warn(read_.floors[from],
                          fmt::format(R"(an exit here "arrivesAt" {} of the map {}, where nobody can stand)",
                                      cell_name(*cell), in_quotes(atlas_.maps[stop.map].id)));
            cell.reset();
        }
        survey.walk_from(cell.value_or(map.start));
        if (!cell && pack_.laws.keeps_floors) {
            survey.walk_from_way_back(from < 0 ? from : pack_.floors[from].depth, pack_.floors[index].depth);
        }
    }

    void advise_on_floor(int index) {
        const Position at = read_.floors[index];
        if (walker_.may_be_given_a_way_out()) {
            return;
        }
        if (pack_.floors[index].depth > 1 && !stops_[index].is_reached && stops_[index - 1].is_reached) {
            reading_.warn(at,
                          fmt::format("no exit that can be reached leads to this floor, which is number {}",
                                      pack_.floors[index].depth));
        }
        if (is_surveyed(index) && !surveys_[stops_[index].map.index].has_a_way_out()) {
            reading_.warn(at, fmt::format(R"(the map {} has no terrain with the role "exit" or "goal")",
                                          in_quotes(atlas_.floors[index].map)));
        }
    }

    Reading& reading_;
    const ReadPack& read_;
    const Pack& pack_;
    const Atlas& atlas_;
    const Walker& walker_;
    std::vector<MapSurvey> surveys_;  ///< by map. Floors that share a map share what is reached on it
    std::vector<Stop> stops_;         ///< for each of the pack's floors
    bool is_won_ = false;
};

}  // namespace

std::vector<BitGrid> cells_reached(Reading& reading, const ReadPack& read, const Walker& walker) {
    RouteCheck tour{reading, read, walker};
    if (walker.may_be_given_a_way_out()) {
        tour.arrive_everywhere();
    }
    tour.go_everywhere();
    return tour.reached();
}

void advise_on_routes(Reading& reading, const ReadPack& read, const Walker& walker) {
    RouteCheck tour{reading, read, walker};
    tour.go_everywhere();
    tour.advise();
}

}  // namespace wickdelve
