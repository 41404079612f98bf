#include "loading/advice/survey.hpp"

#include <deque>

#include <fmt/format.h>

#include "content/field_names.hpp"

namespace wickdelve {

MapSurvey::MapSurvey(const Pack& pack, const Walker& walker, const Map& map)
    : pack_{&pack}, walker_{&walker}, map_{&map}, reached_{map.tiles.width(), map.tiles.height()} {
    for (const Exit& exit : map.exits) {
        listed_.emplace(exit.at, exit);
    }
    map.tiles.bounds().for_each([&](Point cell) {
        if (walker.way_out(map.tiles[cell])) {
            const Departure departure = departure_at(cell);
            first_exits_.try_emplace({departure.kind, departure.floor}, cell);
        }
    });
}

Departure MapSurvey::departure_at(Point cell) const {
    const Terrain& terrain = (*pack_)[walker_->way_out(map_->tiles[cell])];
    if (terrain.role == Role::goal) {
        return {Departure::Kind::goal};
    }
    if (const auto listed = listed_.find(cell); listed != listed_.end()) {
        return {Departure::Kind::to_floor, listed->second.floor, listed->second.arrives_at,
                listed->second.to};
    }
    return {terrain.leads_to > 0 ? Departure::Kind::to_floor : Departure::Kind::to_next,
            terrain.leads_to,
            {},
            terrain.to};
}

void MapSurvey::note(const Departure& departure) {
    if (noted_.insert(departure).second) {
        departures_.push_back(departure);
    }
}

void MapSurvey::walk_from(Point cell) {
    std::deque<Point> frontier;
    const auto enter = [&](Point at) {
        if (!map_->tiles.contains(at) || reached_[at]) {
            return;
        }
        const Tile tile = map_->tiles[at];
        if (walker_->may_cross(tile)) {
            reached_.set(at, true);
            frontier.push_back(at);
            if (walker_->way_out(tile)) {
                note(departure_at(at));
            }
        } else if (tile.ground && (*pack_)[tile.ground].footing == Footing::chasm) {
            note({Departure::Kind::fall});
        }
    };
    for (enter(cell); !frontier.empty(); frontier.pop_front()) {
        for (const Point step : eight_directions) {
            enter(frontier.front() + step);
        }
    }
}

void MapSurvey::walk_from_way_back(int floor, int depth) {
    auto way = first_exits_.find({Departure::Kind::to_floor, floor});
    if (way == first_exits_.end() && floor == depth + 1) {
        way = first_exits_.find({Departure::Kind::to_next, 0});
    }
    if (way != first_exits_.end()) {
        walk_from(way->second);
    }
}

bool MapSurvey::is_start_shut_in() const {
    const Grid<Tile>& tiles = map_->tiles;
    const auto answers = [&](Point step) {
        const Point at = map_->start + step;
        const TerrainId ground = tiles.contains(at) ? tiles[at].ground : TerrainId{};
        return ground && (walker_->may_cross(tiles[at]) || (*pack_)[ground].is_passable ||
                          !(*pack_)[ground].on_bump.empty());
    };
    return !walker_->way_out(tiles[map_->start]) && std::ranges::none_of(eight_directions, answers);
}

void MapSurvey::advise(Reading& reading, const RowPlaces& places) const {
    if (is_start_shut_in()) {
        bool is_by_void = false;
        for (const Point step : eight_directions) {
            if (const Point at = map_->start + step; map_->tiles.contains(at) && !map_->tiles[at].ground) {
                is_by_void = true;
            } else if (map_->tiles.contains(at) && reading.has_problem_at(places.of(at))) {
                return;  // such as a glyph that no terrain has
            }
        }
        reading.warn(places.of(map_->start),
                     fmt::format("the start at {} has no cell to step to{}", cell_name(map_->start),
                                 is_by_void ? R"(; a space is solid void, so draw the floor with ".")" : ""));
        return;
    }
    map_->tiles.bounds().for_each([&](Point cell) {
        const TerrainId way = walker_->way_out(map_->tiles[cell]);
        if (way && !reached_[cell] && !reading.is_full(Severity::warning)) {
            const char* const remedy = walker_->may_cross(map_->tiles[cell])
                                           ? "open a way to it from the start"
                                           : "make its terrain passable";
            reading.warn(places.of(cell),
                         fmt::format("the {} at {} cannot be reached on foot; {}",
                                     enum_name((*pack_)[way].role), cell_name(cell), remedy));
        }
    });
    for (const auto& [cell, exit] : listed_) {
        if (!walker_->way_out(map_->tiles[cell]) && !walker_->may_be_given_a_way_out()) {
            reading.warn(places.of(cell),
                         fmt::format(R"("exits" lists {}, but the terrain there lacks the role "exit")",
                                     cell_name(cell)));
        }
    }
}

}  // namespace wickdelve
